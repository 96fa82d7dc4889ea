// The lobby makes no moves of its own. It only polls, to see who joins.

import { connect } from "../js/moves.js";

connect();
