import { runClock } from "../js/clock.js";

runClock();
