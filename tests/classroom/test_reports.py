import codecs
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from classroom import enrolment, rounds
from tests.classroom.school import HTMX, csv_rows, find, hunted, lobby, mentions, started, url


@pytest.fixture
def hunt(teacher, otters, pupils, spellings):
    """Ada and Ben hunt twice. Another class's results must never show."""
    owls = enrolment.create_class(teacher, "Owls")
    hunted(owls, spellings, {enrolment.add_pupil(owls, "Dev"): ["school"]})
    ada, ben, _cleo = pupils
    hunted(otters, spellings, {ada: ["water"], ben: ["water"]})
    return hunted(otters, spellings, {ada: ["water", "friend"], ben: []})


def test_word_frequencies_are_the_classs_own(teacher_client, otters, hunt):
    rows = csv_rows(teacher_client.get(url("words-csv", otters)))
    assert rows[1:] == [["water", "3"], ["friend", "1"]]


def test_spellings_missed_most_come_first(teacher_client, otters, hunt):
    rows = csv_rows(teacher_client.get(url("spellings-csv", otters)))
    assert rows[1:] == [["school", "4", "2"], ["friend", "3", "2"], ["water", "1", "1"]]


def test_a_word_on_a_board_that_a_pupil_never_reached_is_not_counted_against_them(
    teacher_client, otters, pupils
):
    words = ["cat", "dog", "hen", "pig", "cow", "fox"]
    ada, ben, _cleo = pupils
    two_boards = otters.word_lists.create(name="Animals", words=words)
    assert hunted(otters, two_boards, {ada: ["cat"]}).found_by_nobody == ["dog", "hen"]
    hunted(otters, two_boards, {ada: words[:4], ben: words[:2]})
    rows = csv_rows(teacher_client.get(url("spellings-csv", otters)))
    assert {word: times for word, times, _pupils in rows[1:]} == {
        "hen": "2",
        "dog": "1",
        "cow": "1",
        "fox": "1",
    }


def test_the_class_report_counts_rounds_and_games(teacher_client, otters, hunt):
    report = teacher_client.get(url("report", otters)).context
    assert [(line.rounds, line.games) for line in report["lines"]] == [(2, 2), (2, 2), (0, 0)]
    assert [(each.players, each.average) for each in report["page"]] == [(2, 1), (2, 1)]


@pytest.mark.parametrize("extra_time", [0, 50])
@pytest.mark.parametrize("bens_words", [[], ["water"]])
def test_a_rounds_page_says_what_decided_its_places(
    teacher_client, otters, pupils, spellings, bens_words, extra_time
):
    ada, ben, _cleo = pupils
    enrolment.update_pupil(ben, ben.name, extra_time)
    round_ = hunted(otters, spellings, {ada: ["water"], ben: bens_words})
    round_.entries.filter(pupil=ada).update(place=1)
    round_.entries.filter(pupil=ben, place__isnull=False).update(place=2)
    page = teacher_client.get(round_.get_absolute_url()).text
    assert ("Equal scores go to" in page) == bool(bens_words)
    assert ("places allow for the extra time" in page) == bool(extra_time and bens_words)


def test_an_average_of_small_scores_keeps_its_fraction(teacher_client, otters, pupils, spellings):
    hunted(otters, spellings, {pupils[0]: ["water"], pupils[1]: []})
    assert '<td class="number">0.5</td>' in teacher_client.get(url("report", otters)).text


@pytest.mark.parametrize("slug", ["spell", "small-sudoku", "hunt"])
def test_stars_are_not_shown_as_a_mark(teacher_client, otters, pupils, spellings, slug):
    round_ = started(otters, slug, pupils[:1], word_list=spellings)
    rounds.end(round_)
    for page in [
        ("report", otters),
        ("pupil", pupils[0]),
        ("round", round_),
        ("round-csv", round_),
    ]:
        assert mentions(teacher_client.get(url(*page)), "Stars") == (slug != "hunt")


@pytest.mark.parametrize("slug", ["spell", "small-sudoku", "hunt"])
def test_stars_are_named_among_a_pupils_games(teacher_client, otters, pupils, spellings, slug):
    round_ = started(otters, slug, pupils[:1], word_list=spellings)
    round_.activity.rehearse(round_.entries.get().game_id, 1, Random(1))
    rounds.end(round_)
    score = pupils[0].player.records.get().score
    all_games = teacher_client.get(url("pupil", pupils[0])).text.partition("All games")[2]
    assert ('aria-label="Stars"' in all_games) == (slug != "hunt")
    assert ("Score or stars" in all_games) == (slug != "hunt")
    [_headings, row] = csv_rows(teacher_client.get(url("pupil-csv", pupils[0])))
    assert row[3] == (str(score) if slug == "hunt" else f"{score} stars")


def test_an_open_assignment_counts_for_those_who_began(teacher_client, otters, pupils, spellings):
    due = timezone.now() + timedelta(days=2)
    round_ = lobby(otters, "hunt", pupils[:2], word_list=spellings, due_at=due)
    find(round_, pupils[0], "water")
    rounds.remove(round_.entries.get(pupil=pupils[1]))
    for is_open in (True, False):
        rows = csv_rows(teacher_client.get(url("class-csv", otters)))
        assert [row[1] for row in rows[1:]] == ["1", "0", "0"]
        page = teacher_client.get(url("pupil", pupils[0]))
        assert [entry.score for entry in page.context["entries"]] == [1]
        assert mentions(page, "Opened, not finished")
        assert mentions(page, "Open until") == is_open
        rounds.end(round_)


def test_a_pupils_report_has_their_own_spellings(teacher_client, pupils, hunt):
    missed = teacher_client.get(url("pupil", pupils[0])).context["missed"]
    assert [(row["word"], row["times"]) for row in missed] == [("school", 2), ("friend", 1)]


def test_a_rounds_csv_has_everyone(teacher_client, hunt):
    assert csv_rows(teacher_client.get(url("round-csv", hunt)))[1:] == [
        ["Ada", "1", "2", "2 of 3", "school", "friend water"],
        ["Ben", "", "0", "0 of 3", "friend school water", ""],
        ["Cleo", "", "", "Did not play", "", ""],
    ]


def test_a_rounds_csv_names_its_day_and_those_who_were_removed(teacher_client, otters, pupils):
    round_ = started(otters, "sudoku", pupils)
    rounds.remove(round_.entries.get(pupil=pupils[0]))
    download = teacher_client.get(url("round-csv", round_))
    assert csv_rows(download)[-1] == ["Ada", "", "", "Removed", "", ""]
    assert f"sudoku-{timezone.localdate()}-results.csv" in download["Content-Disposition"]


def test_names_stay_text_in_excel_and_in_pages(teacher_client, otters, spellings):
    pupil = enrolment.add_pupil(otters, "=Zoë(<b>)")
    round_ = hunted(otters, spellings, {pupil: ["water"]})
    for route, row in [("class-csv", otters), ("round-csv", round_), ("pupil-csv", pupil)]:
        download = teacher_client.get(url(route, row))
        assert download.content.startswith(codecs.BOM_UTF8)
        assert csv_rows(download)[1][0] == "'=Zoë(<b>)"
    assert "<b>" not in teacher_client.get(url("projector", round_)).text


def test_a_deleted_round_leaves_the_reports(teacher_client, otters, hunt):
    teacher_client.post(url("delete-round", hunt))
    assert len(teacher_client.get(url("report", otters)).context["page"]) == 1


@pytest.mark.parametrize("size", [2, 12])
def test_reports_take_a_fixed_number_of_queries(
    teacher_client, otters, spellings, size, django_assert_num_queries
):
    pupils = enrolment.import_roster(otters, [f"Pupil {number}" for number in range(size)])
    for _ in range(size // 4 + 1):
        round_ = hunted(otters, spellings, {pupil: ["water"] for pupil in pupils})
    rounds.end(started(otters, "scrabble", pupils))
    for route, row, queries in [
        ("report", otters, 14),
        ("words-report", otters, 10),
        ("pupil", pupils[0], 14),
        ("round", round_, 9),
        ("class-csv", otters, 8),
    ]:
        with django_assert_num_queries(queries, info=route):
            teacher_client.get(url(route, row))


@pytest.mark.parametrize(("slug", "queries"), [("wordgame", 5), ("sudoku", 5), ("scrabble", 6)])
@pytest.mark.parametrize("size", [2, 12])
def test_the_projectors_poll_takes_a_fixed_number_of_queries(
    teacher_client, otters, size, slug, queries, django_assert_num_queries
):
    pupils = enrolment.import_roster(otters, [f"Pupil {number}" for number in range(size)])
    round_ = started(otters, slug, pupils)
    with django_assert_num_queries(queries):
        answer = teacher_client.get(url("projector", round_), {"stage": "playing"}, headers=HTMX)
    assert "<html" not in answer.text
