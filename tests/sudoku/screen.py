"""Reading the play page, or an answer to a move, as its player would see it."""

import html
import re

SQUARE = re.compile(r'<div id="c(\d+)" [^>]*data-value="(\d?)"[^>]*aria-label="([^"]*)"')


def labels(response):
    """What a screen reader says of each square that was sent, after its row and column."""
    return {int(c): label.split(", ", 2)[2] for c, _value, label in SQUARE.findall(response.text)}


def digits(response):
    return tuple(int(value or 0) for _cell, value, _label in SQUARE.findall(response.text))


def fact(response, name):
    found = re.search(rf'id="facts"[^>]* data-{name}(?:="([^"]*)")?', response.text)
    return found and (True if found[1] is None else found[1])


def stages(response):
    """The words of the explanation on show, stage by stage."""
    found = re.findall(r'<p data-stage="\d+"[^>]*>(.*?)</p>', response.text)
    return [html.unescape(re.sub("<[^>]+>", "", words)) for words in found]


def parts(response):
    """The squares, keys and facts, by id."""
    found = re.finditer(
        r'<div id="(c\d+|facts)".*?</div>|<button id="(key\d)".*?</button>', response.text
    )
    return {part[1] or part[2]: part[0] for part in found}
