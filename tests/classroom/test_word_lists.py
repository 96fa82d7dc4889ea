import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom import enrolment
from classroom.models import Round
from stats.models import Player
from tests.classroom.school import hunted, url


def test_a_pasted_list_is_tidied_and_says_what_it_skipped(teacher_client, otters, samples):
    file = SimpleUploadedFile("list.txt", (samples / "lists" / "pasted.txt").read_bytes())
    page = teacher_client.post(url("new-list", otters), {"file": file}, follow=True)
    saved = otters.word_lists.get()
    assert saved.words == ["because", "friend", "school", "people", "water", "again"]
    assert saved.name
    assert "skipped" in page.text


@pytest.mark.parametrize("words", ["", "1. 2. 3.", "a" * 100_001])
def test_a_refused_list_changes_nothing(teacher_client, spellings, words):
    page = teacher_client.post(url("list", spellings), {"words": words, "name": "New"})
    assert page.context["form"].errors["words"]
    spellings.refresh_from_db()
    assert spellings.name == "Week 1"


@pytest.mark.parametrize("slug", ["hunt", "scrabble"])
def test_one_click_leads_from_a_list_to_a_lobby(teacher_client, spellings, slug):
    answer = teacher_client.post(url("play-list", spellings, slug))
    round_ = Round.objects.get()
    assert answer.url == url("projector", round_)
    assert (round_.stage, round_.list_name) == ("lobby", "Week 1")


def test_words_that_do_not_fit_are_named(teacher_client, otters):
    long = "pneumonoultramicroscopicsilicovolcanoconiosis"
    word_list = otters.word_lists.create(name="Long", words=["water", "otter", long])
    assert long in teacher_client.post(url("play-list", word_list, "scrabble"), follow=True).text


def test_a_list_that_makes_no_game_leads_to_the_settings(teacher_client, otters):
    word_list = otters.word_lists.create(name="Tiny", words=["at"])
    page = teacher_client.post(url("play-list", word_list, "scrabble"), follow=True)
    assert page.request["PATH_INFO"] == url("new-round", otters, "scrabble")
    assert 'class="notice screen-only error"' in page.text


def test_a_list_opens_in_the_builder_and_that_board_can_be_set(teacher, teacher_client, spellings):
    otters = spellings.school_class
    form = {"name": "Our board", "words": ", ".join(spellings.words)}
    teacher_client.post(reverse("scrabble:board-from-list"), form)
    choices = {"game-table_size": 2, "game-board": teacher.player.boards.get().pk}
    teacher_client.post(url("new-round", otters, "scrabble"), choices)
    assert Round.objects.get().summary == "Our board, 3 words"


def test_deleting_a_list_keeps_its_rounds(teacher_client, otters, pupils, spellings):
    round_ = hunted(otters, spellings, {pupils[0]: ["water"]})
    teacher_client.post(url("delete-list", spellings))
    assert "Spelling hunt: Week 1" in teacher_client.get(url("round", round_)).text


def test_allowed_and_blocked_words_reach_the_pupils(teacher_client, otters, pupils):
    form = {"allowed": "Gruffalo, shit", "blocked": "otter"}
    assert "skipped" in teacher_client.post(url("words", otters), form, follow=True).text
    vocabulary = Player.objects.get(pupil=pupils[0]).vocabulary
    assert (vocabulary.allowed, vocabulary.blocked) == ({"gruffalo"}, {"otter"})


def test_a_word_cannot_be_both_allowed_and_blocked(teacher_client, otters):
    page = teacher_client.post(url("words", otters), {"allowed": "otter", "blocked": "otter"})
    assert "both allowed and blocked" in page.text


def test_a_list_serves_another_class_and_outlives_its_own(teacher, teacher_client, spellings):
    owls = enrolment.create_class(teacher, "Owls")
    enrolment.delete_class(spellings.school_class)
    play = f"{url('play-list', spellings, 'hunt')}?class={owls.pk}"
    assert play in teacher_client.get(url("class", owls)).text
    teacher_client.post(play)
    assert owls.rounds.get().list_name == "Week 1"


def test_an_allowed_word_keeps_its_accents_and_can_be_played_without(teacher_client, otters):
    page = teacher_client.post(url("words", otters), {"allowed": "Pokémon, año"}, follow=True)
    assert page.context["form"]["allowed"].value() == "pokémon\naño"
    otters.word_policy.refresh_from_db()
    assert otters.word_policy.vocabulary.allowed == {"pokémon", "pokemon", "año"}


@pytest.mark.parametrize(
    ("words", "said"),
    [("cat, freind", "“freind” isn’t in the dictionary"), ("cat, dog, cat", "kept once: cat.")],
)
def test_the_front_page_points_out_a_slip(teacher_client, otters, words, said):
    form = {"words": words, "preview": "if-unsure"}
    assert said in teacher_client.post(url("new-list", otters), form, follow=True).text


@pytest.mark.parametrize(
    ("words", "lists"),
    [("Week 6\ncat\ndog", 1), ("June\nJuly\nLondon", 1), ("año\nmañana", 0), ("Freind\nCat", 0)],
)
def test_the_front_page_shows_a_list_first_when_it_had_to_guess(
    teacher_client, otters, words, lists
):
    teacher_client.post(url("new-list", otters), {"words": words, "preview": "if-unsure"})
    assert otters.word_lists.count() == lists


def test_a_ready_made_list_that_was_just_taken_leads_the_class_page(
    teacher, teacher_client, otters, spellings
):
    taken = teacher.player.word_lists.create(name="Short a", words=["cat"])
    enrolment.create_class(teacher, "Owls").word_lists.create(name="Theirs", words=["owl"])
    shown = teacher_client.get(url("class", otters)).context["lists"]
    assert [each.pk for each in shown] == [taken.pk, spellings.pk]


@pytest.mark.parametrize("others", [7, 9])
def test_a_list_can_be_set_for_every_class(teacher, teacher_client, spellings, others):
    for number in range(others):
        enrolment.create_class(teacher, f"Class {number}")
    page = teacher_client.get(f"/lists/{spellings.key}/").text
    shown, _summary, folded = page.partition("More classes")
    assert (shown.count("Set for "), folded.count("Set for ")) == (8, others - 7)
    assert page.count("Set for Otters") == 1
