"""The name, picture and colour of each board that ships with the site."""

from typing import NamedTuple

from django.utils.translation import gettext_noop


class Theme(NamedTuple):
    name: str
    picture: str  # A symbol in static/scrabble/themes.svg.
    colour: str  # A `data-colour` in static/css/tokens.css.


# By the name of the board's file.
THEMES = {
    "colours": Theme(gettext_noop("Colours"), "palette", "purple"),
    "farm": Theme(gettext_noop("Farm"), "tractor", "teal"),
    "my-body": Theme(gettext_noop("My body"), "hand", "pink"),
    "pets": Theme(gettext_noop("Pets"), "paw-print", "yellow"),
    "toys": Theme(gettext_noop("Toys"), "toy-brick", "blue"),
    "jungle": Theme(gettext_noop("Jungle"), "tree-palm", "teal"),
    "music": Theme(gettext_noop("Music"), "music", "purple"),
    "picnic": Theme(gettext_noop("Picnic"), "sandwich", "yellow"),
    "seaside": Theme(gettext_noop("Seaside"), "sailboat", "blue"),
    "weather": Theme(gettext_noop("Weather"), "cloud-sun", "pink"),
    "castles": Theme(gettext_noop("Castles"), "castle", "pink"),
    "dinosaurs": Theme(gettext_noop("Dinosaurs"), "bone", "yellow"),
    "ocean": Theme(gettext_noop("Ocean"), "fish", "blue"),
    "science": Theme(gettext_noop("Science"), "flask-conical", "teal"),
    "space": Theme(gettext_noop("Space"), "rocket", "purple"),
}
