"""Lists as teachers lay them out. In `expected`, a bar parts entries and "=" begins a note."""

import pytest

from puzzles.words.reading import read_list
from puzzles.words.reading.sectioning import sections
from tests.puzzles.test_reading import shown


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("busy/business\nforward(s)\n(un)kind", "busy|business|forward|forwards|kind|unkind"),
        ("girls'\n'cat'\nMr.\nhen.\no'clock", "girls'|cat|Mr.|hen|o'clock"),
        ("March\nmarch\nmay\nbe", "March|march|may|be"),
        ("February\nthough\nearth\neight", "February|though|earth|eight"),
        ("Christmas tree\nstar\nsnow", "Christmas tree|star|snow"),
        ("ice cream\ncat\ndog", "ice cream|cat|dog"),
        ("great white shark\nseal\nshopping list", "great white shark|seal|shopping list"),
        ("pomme de terre\nsalle de bain\nsac à dos", "pomme de terre|salle de bain|sac à dos"),
        ("cat dog hen pig\ncow fox owl bat\nant", "cat|dog|hen|pig|cow|fox|owl|bat|ant"),
        ("salt and pepper, fish and chips", "salt and pepper|fish and chips"),
        ("cat, and, dog, and hen", "cat|and|dog|hen"),
        ("¿Qué tal?\nBuenos días\nadiós", "¿Qué tal?|Buenos días|adiós"),
        ("name: what you are called\ndate: a fruit", "name=what you are called|date=a fruit"),
        ("list - things in a row\nword - a name", "list=things in a row|word=a name"),
        ("cat - a pet, dog - a friend", "cat=a pet|dog=a friend"),
        ("Week 1: cat, dog\nWeek 2: hen, pig", "cat|dog|hen|pig"),
        ("Animals: cat, dog\nFruit: fig, pear", "cat|dog|fig|pear"),
        ("Animals\ncat\ndog\n\nFruit\nfig\npear", "cat|dog|fig|pear"),
        ("1\tcat\t3\then\n2\tdog\t4\tpig", "cat|dog|hen|pig"),
        ("1. cat\t3. hen\n2. dog\t4. pig", "cat|dog|hen|pig"),
        ("cat\tdog\then\npig\tcow\tfox", "cat|dog|hen|pig|cow|fox"),
        ("Red group\tBlue group\ncat\tfriend\ndog\tschool", "cat|dog|friend|school"),
        ("Sentence\tWord\nA cat sat.\tcat\nA dog ran.\tdog", "cat=A cat sat.|dog=A dog ran."),
        ('word,sentence\ncat,"Yes, a cat."\ndog,', "cat=Yes, a cat.|dog"),
        ("cat,Yes, a cat sat here.\ndog,The dog ran.", "cat=Yes, a cat sat here.|dog=The dog ran."),
        ("cat, The cat sat.\ndog, The dog ran.", "cat=The cat sat.|dog=The dog ran."),
        ("cat The cat sat.\ndog My dog ran.", "cat=The cat sat.|dog=My dog ran."),
        ("Word;Type;Meaning\nrun;verb;go fast\nbig;adjective;large", "run=go fast|big=large"),
        ("Spanish\tEnglish\npan\tbread\nred\tnet", "pan=bread|red=net"),
        ("el perro\tthe dog\nla casa\tthe house", "el perro=the dog|la casa=the house"),
        ("Week 3\t\nWord\tSentence\ncat\tA cat sat.\ndog\t", "cat=A cat sat.|dog"),
        ("cat\tnoun\tA cat sat.\nrun\tverb\tWe run fast.", "cat=A cat sat.|run=We run fast."),
        ("cat\tdone\ndog\tdone\nhen\tdone", "cat|dog|hen"),
        ("Zoo animals\ncat\tA cat sat.\ndog\tA dog ran.", "cat=A cat sat.|dog=A dog ran."),
        ("```txt\n<b>cat</b>\xa0-\xa0a pet\n```", "cat=a pet"),
        ("Word,Sentence", ""),
        ("caf&eacute;&nbsp;\nsalt &amp; pepper", "café|salt|pepper"),
        ("sh words\nship\nshop\nch words\nchip", "ship|shop|chip"),
        ("hop + ing = hopping\nun+kind = unkind", "hopping=hop + ing|unkind=un+kind"),
        ("der Hund, -e\ndas Haus, ¨-er", "der Hund=-e|das Haus=¨-er"),
        ("das Kind (-er)\nder Hund(e)", "das Kind=-er|der Hund=-e"),
        ("der Vogel, ö-\nder Baum, äu-e", "der Vogel=ö-|der Baum=äu-e"),
        ("Das Kind (-er)\nDer Hund, -e", "Das Kind=-er|Der Hund=-e"),
        ("das T-Shirt, -s\ndie E-Mail (-s)", "das T-Shirt=-s|die E-Mail=-s"),
        ("der Hund, -es, -e\ndas Haus, ä, -er", "der Hund=-es, -e|das Haus=ä, -er"),
        ("der Vogel, -ö-\nder Baum, -äu-e\ngroß", "der Vogel=-ö-|der Baum=-äu-e|groß"),
        ("der Hund, -e - dog\ngroß - big\nalt - old", "der Hund=(-e) dog|groß=big|alt=old"),
        ("der Hund, - a dog\ngroß - big\nalt - old", "der Hund=a dog|groß=big|alt=old"),
        ("der Hund -e\ndie Katze -n\ndas Haus ¨-er", "der Hund=-e|die Katze=-n|das Haus=¨-er"),
        ("-er\n-sie\n-es", "er|sie|es"),
        ("der Apfel, Ä-\ndie Ärztin, -innen", "der Apfel=Ä-|die Ärztin=-innen"),
        ("Dear parents,\nnight, light and sigh.\nThank you,\nMrs Patel", "night|light|sigh"),
        ("Hi all,\nknee\nknock\nknow\nTest on Friday\nThanks\nMrs Green", "knee|knock|know"),
        ("Hello everyone\nknee, knock, know, gnaw\nThe test is on Friday", "knee|knock|know|gnaw"),
        ("knee\nknock\nknow\nDue Friday 8th January", "knee|knock|know"),
        ("This week's words are knee, knock and know.", "knee|knock|know"),
        ("Hi all, the spellings are: knee, knock, know. Test on Friday!", "knee|knock|know"),
        ("Spellings: knee, knock, know. Test on Friday.", "knee|knock|know"),
        ("flag: red, white and blue. It flies.", "flag=red, white and blue. It flies."),
        ("Good morning\nGood night\nThank you", "Good morning|Good night|Thank you"),
        ("please\nsorry\nThank you", "please|sorry|Thank you"),
        ("Nr.;Artikel;Lernwort;Beispielsatz\n1;der;Bär;Er brummt.", "Bär=Er brummt."),
        ("Woche;Merkwörter;Wortart\n1;Fuß;Nomen\n1;süß;Adjektiv", "Fuß|süß"),
        ("Nomen\tVerben\nBär\tlaufen\nFuß\tgießen", "Bär|Fuß|laufen|gießen"),
        ("Wörter mit ß\nFuß\nsüß\nWörter mit ä, ö, ü\nBär\nLöwe", "Fuß|süß|Bär|Löwe"),
        ("Nomen: Fuß, Bär\nVerben: essen, er isst, sie aß", "Fuß|Bär|essen|er isst|sie aß"),
        ("Verben: ich gehe, du gehst", "ich gehe|du gehst"),
        (
            "Pets: cat, guinea pig, stick insect\nFood: jam, ham",
            "cat|guinea pig|stick insect|jam|ham",
        ),
        ("Animals: cat, dog, polar bear", "cat|dog|polar bear"),
        (
            "Huge - very big, vast, really large\nTiny - small, wee\nCross - angry, mad",
            "Huge=very big, vast, really large|Tiny=small, wee|Cross=angry, mad",
        ),
        ("Maths\nTimes tables 2s\n\nSpellings\nedge\nage\n\nReading\nTwo pages", "edge|age"),
        ("Reading: two pages\nSpellings: edge, age\nMaths: number bonds", "edge|age"),
        ("Spellings\nWriting\nReading\nRunning", "Writing|Reading|Running"),
        ("Red: cat, dog\nBlue: hen, pig\nGreen: fox, cow", "cat|dog|hen|pig|fox|cow"),
        ("do not - don't\nI will = I'll\ncannot: can't", "don't=do not|I'll=I will|can't=cannot"),
        ("copy → copied\ncry -> cried\nbig → large", "copied=copy|cried=cry|big=large"),
        ("Week 1 Week 2\nknee race\nknow ice", "knee|know|race|ice"),
        ("The words are door, poor and kind. Please use look, cover, check.", "door|poor|kind"),
        ("Please learn door, floor, poor, find and kind for Friday.", "door|floor|poor|find|kind"),
        ("Words with the /k/ sound spelled ch\nschool\necho", "school|echo"),
        ("Week 2: The /dʒ/ sound spelt dge\nbadge\nedge", "badge|edge"),
        ("cat, dog, their - of them, pig, hen", "cat|dog|their=of them|pig|hen"),
        ("go, went - gehen, ging", "go=gehen, ging|went=gehen, ging"),
        ("Hi all, this week's words are: edge, age & huge. Test is Friday x", "edge|age|huge"),
        ("Hi all, our spellings: edge, age, huge 😊 Test is on Friday", "edge|age|huge"),
        ("Spellings: edge, age, huge (test on Friday)", "edge|age|huge"),
        ("Hi all, spellings this week: knee knock know gnat", "knee|knock|know|gnat"),
        ("Morning everyone, our words: above, in front of, under", "above|in front of|under"),
        ("The words are knee, knock, know. gnaw, wrap", "knee|knock|know|gnaw|wrap"),
        ("Sorry, forgot to send these. Spellings: knee knock know", "knee|knock|know"),
        ("hello, week, day, month", "hello|week|day|month"),
        ("der Fuß – die Füße, die Hand – die Hände", "der Fuß=die Füße|die Hand=die Hände"),
        ("Nomen: die Maus, der Fuß – die Füße, das Rad", "die Maus|der Fuß=die Füße|das Rad"),
        ("der Fuß – die Füße, das Rad, die Maus", "der Fuß=die Füße|das Rad|die Maus"),
        ("Door, floor, poor. Tricky words: was, said", "door|floor|poor|was|said"),
        (
            "Hi all, this week we have a, an, at, in and on. Bonus words: was, so",
            "a|an|at|in|on|was|so",
        ),
        ("door, floor, poor and the tricky words: was, said", "door|floor|poor|was|said"),
        ("The words are hi, my and by and the tricky words are so and oh.", "hi|my|by|so|oh"),
        ("Wörter mit ie: Biene, Wiese", "Biene|Wiese"),
        ("Palabras con ñ\nNiño\nAño", "Niño|Año"),
        ("Liebe Eltern,\nFuß, süß, Straße\nViele Grüße\nFrau Müller", "Fuß|süß|Straße"),
        ("Chers parents,\nchat, lapin et chien.\nMerci,\nMme Roux", "chat|lapin|chien"),
        ("Queridas familias:\ngato\nperro\nUn saludo\nAna", "gato|perro"),
        ("Guten Morgen\nGute Nacht\nVielen Dank", "Guten Morgen|Gute Nacht|Vielen Dank"),
        ("Unsere Lernwörter sind Bär, Käfer und Löwe. Diktat am Freitag!", "Bär|Käfer|Löwe"),
        ("Les mots de la semaine sont chat, lapin et chien.", "chat|lapin|chien"),
        ("Grundform;Präteritum\ngehen;ging\nessen;aß", "gehen|essen|ging|aß"),
        ("der Bär die Maus das Pferd", "der Bär|die Maus|das Pferd"),
        ("der Bär die Maus laufen das Haus", "der Bär|die Maus|laufen|das Haus"),
        ("Lernwörter: der Bär, die Maus und das Pferd.", "der Bär|die Maus|das Pferd"),
        ("Lernwörter\nHund\nKatze", "Hund|Katze"),
        ("Wörter der Woche\nDatum: 12.3.\nHund\nKatze", "Hund|Katze"),
        ("Week 4: silent letters\nknee\nknow", "knee|know"),
        ("Week 4 - silent letters\nknee, know", "knee|know"),
        ("Year 3\nWeek 4: the 'ei' sound\n1. eight\n2. vein", "eight|vein"),
        ("Week 1: adding -ed, -ing\nhoped\nWeek 2: homophones\nsea\nsee", "hoped|sea|see"),
        ("Spelling rule: drop the e\nhoping\nmaking", "hoping|making"),
        ("Focus: silent k\nknee\nknow", "knee|know"),
        ("Sound: a noise\nLight: a glow", "Sound=a noise|Light=a glow"),
        ("Week 4: cat dog\nWeek 5: pig cow\nWeek 6: hen fox", "cat|dog|pig|cow|hen|fox"),
        ("Week 4: cat dog hen\npig\ncow", "cat|dog|hen|pig|cow"),
        ("Week 4: short vowel sounds\ncat\nhen", "cat|hen"),
        ("Bonus words: ice cream\ncat\ndog", "ice|cream|cat|dog"),
        ("w/c 4th January\nknee\nknow", "knee|know"),
        ("W/B 4.1.27: knee, know", "knee|know"),
        ("Autumn Term\nknee\nFebruary", "knee|February"),
        ("Test: Friday 8th\nknee\nknow", "knee|know"),
        ("knee\nknow\nTest date: Friday", "knee|know"),
        ("cat\ndog\nBonus word: rhythm", "cat|dog|rhythm"),
        ("cat\ndog\nBonus word: February", "cat|dog|February"),
        ("cat\ndog\nChallenge: rhythm", "cat|dog|rhythm"),
        ("Huge: big\nChallenge: test\nTiny: small", "Huge=big|Challenge=test|Tiny=small"),
        ("1. cat\n2. dog\nChallenge Word: rhythm", "cat|dog|rhythm"),
        ("cat\ndog\nChallenge word\nrhythm", "cat|dog|rhythm"),
        ("Challenge words: rhythm\ncat\ndog", "rhythm|cat|dog"),
        ("der die das ein eine", "der|die|das|ein|eine"),
        ("Einzahl;Mehrzahl\nBaum;Bäume", "Baum|Bäume"),
        ("nouns\nverbs\nadjectives", "nouns|verbs|adjectives"),
        ("nouns, verbs, adjectives", "nouns|verbs|adjectives"),
        ("Artículo;Palabra;Ejemplo\nel;oso;Come miel.", "oso=Come miel."),
        ("cat\tcat\tcat\ndog\tdog\tdog", "cat|dog"),
        ("cat ________\ndog ________", "cat|dog"),
        ("cat\ndog\nScore /10", "cat|dog"),
        (
            "der Hund, die Hunde\nspielen, du spielst\nessen, er isst\nklein, kleiner",
            "der Hund|die Hunde|spielen|du spielst|essen|er isst|klein|kleiner",
        ),
        ("This week's spellings are cow, hen and dog. Thanks!", "cow|hen|dog"),
        ("The words are knee, know, gnat (silent letters)", "knee|know|gnat=silent letters"),
        (
            "The words are edge, age, huge (the j sound). Test on Friday!",
            "edge|age|huge=the j sound",
        ),
        ("edge, age, huge (the j sound).", "edge|age|huge=the j sound"),
        ("The words are cry, try and fly. The tricky word is Christmas.", "cry|try|fly|Christmas"),
        ("The words are cry, try, fly plus 2 challenge words: who and why", "cry|try|fly|who|why"),
        ("badge. edge. bridge. dodge.", "badge|edge|bridge|dodge"),
        ("badge edge bridge dodge.", "badge|edge|bridge|dodge"),
        ("Spellings: badge edge bridge dodge.", "badge|edge|bridge|dodge"),
        ("Spellings: please learn these well.\ncat\ndog", "cat|dog"),
        (
            "ai: rain, pain\na-e: cake, made\n-tion: nation, motion",
            "rain|pain|cake|made|nation|motion",
        ),
        ("hop: hops, hopped\nrun: runs, running", "hop|hops|hopped|run|runs|running"),
        ("mouse - mice\nbaby - babies\nTricky words: who, why", "mouse|mice|baby|babies|who|why"),
        ("here - hear\neight - ate\nits - it's", "here|hear|eight|ate|its|it's"),
        ("kn: knee, knock\nre: redo, return", "knee|knock|redo|return"),
        ("happy - unhappy\nlock - unlock", "happy|unhappy|lock|unlock"),
        ("child → children\nmouse → mice", "child|children|mouse|mice"),
        ("there or their\nsea and see", "there|their|sea|see"),
        ("fish and chips\nsalt and pepper", "fish and chips|salt and pepper"),
        ("sea/see bee/be one/won", "sea|see|bee|be|one|won"),
        ("alt - älter - am ältesten", "alt|älter|am ältesten"),
        (
            "go - went\nsee - saw\ncatch - caught\nfeel - felt",
            "go|went|see|saw|catch|caught|feel|felt",
        ),
        ("Romans\nfort\nroad\nCelts\naxe\nhut", "Romans|fort|road|Celts|axe|hut"),
        ("one 1\neight 8\nforty 40", "one=1|eight=8|forty=40"),
        ("Words\tMeanings\nhuge\tvery big\ntiny\tsmall", "huge=very big|tiny=small"),
        ("KW 5\nder Ofen\nheiß\nKW 6\nlustig", "der Ofen|heiß|lustig"),
        ("big - large\nsmall - tiny", "big=large|small=tiny"),
        ("Owls\tWrens\nbed\tmoon\nleg\tspoon", "bed|leg|moon|spoon"),
        ("Week 2\nOwls\nbed\nleg\nWrens\nmoon, spoon", "bed|leg|moon|spoon"),
        ("axe\nRomans\nfort\nroad\nVikings\nship\nraid", "axe|Romans|fort|road|Vikings|ship|raid"),
        ("Grundform\ter-Form\nlesen\tliest\ngeben\tgibt", "lesen|geben|liest|gibt"),
        ("cry cries\nfly flies\ntry tries", "cry|cries|fly|flies|try|tries"),
        ("cat\ndog\n\nSent from my iPhone", "cat|dog"),
        ("pen\tMy pen is red.\nwho're\t", "pen=My pen is red.|who're"),
        ("кошка\nφως\n猫\nﬁsh\nnin\u0303o", "кошка|φως|fish|niño"),
    ],
)
def test_layouts(text, expected):
    assert shown(read_list(text)) == expected


@pytest.mark.parametrize(
    "layout",
    [
        "{}: ship shop fish\n{}: night light right",
        "{}: sh words\nship\nshop\nfish\n{} - igh\nnight\nlight\nright",
        "{} - Phase 3\nship\nshop\nfish\n{}: Phase 5\nnight\nlight\nright",
        "Week 3: {}\nship\nshop\nfish\nWeek 3: {}\nnight\nlight\nright",
    ],
)
def test_known_groups_head_their_words(layout):
    reading = read_list(layout.format("Robins", "Wrens"), group_names={"Robins", "Wrens"})
    assert shown(reading) == "ship|shop|fish|night|light|right"


TABLE = "Robins\tWrens\nbus\tcalf\nsun\thalf\nrun"


@pytest.mark.parametrize(
    "text",
    [
        f"Week 9\nEveryone\nmany\nany\n{TABLE}",
        f"Week 9\nEveryone: many, any\n{TABLE}",
        f"Week 9\n{TABLE}\nTricky words: many, any",
        f"Week 9\n{TABLE}\nEVERYONE\nmany\nany\nPlease learn these by Friday.",
        "Week 9\nRobins: bus, sun, run\nWrens: calf, half\nAll: many, any",
        "Week 9\nRobins: bus, sun, run\nWrens: calf, half\nTricky words: many, any",
    ],
)
def test_words_for_everyone_go_on_each_groups_list(text):
    draft = read_list(text, group_names={"Robins", "Wrens"}).draft
    before, after = (["many", "any"], []) if "Everyone" in text else ([], ["many", "any"])
    assert {title: list(words) for title, words in sections(draft, "en")} == {
        "Week 9: Robins": [*before, "bus", "sun", "run", *after],
        "Week 9: Wrens": [*before, "calf", "half", *after],
    }


def test_a_few_nouns_after_a_groups_name_are_no_meaning():
    text = "Füchse: der Hase, die Nase\nIgel: der Zahn, die Uhr"
    reading = read_list(text, group_names={"Füchse", "Igel"})
    assert shown(reading) == "der Hase|die Nase|der Zahn|die Uhr"


def test_each_week_may_have_its_own_table():
    draft = read_list(f"Week 1\n{TABLE}\nWeek 2\n{TABLE}\nLearn them by Friday, please.").draft
    assert [(title, len(words)) for title, words in sections(draft, "en")] == [
        (f"Week {week}: {group}", size)
        for week in (1, 2)
        for group, size in [("Robins", 3), ("Wrens", 2)]
    ]


def test_a_groups_name_may_be_one_of_the_nouns():
    words = ["Himmel", "Sonne", "Wolke", "Regen", "Mond", "Stern", "Nacht"]
    reading = read_list("\n".join(["Woche 8", *words]), group_names={"Sonne", "Mond"})
    assert shown(reading) == "|".join(words)


def test_groups_may_have_a_row_each_below_any_numbered_title():
    text = "List 12\nRobins\tship\tshop\nWrens\tnight\tlight"
    draft = read_list(text, group_names={"Robins", "Wrens"}).draft
    assert {title: list(words) for title, words in sections(draft, "en")} == {
        "List 12: Robins": ["ship", "shop"],
        "List 12: Wrens": ["night", "light"],
    }


def test_groups_may_each_have_their_own_tricky_words():
    text = "Robins: bus, sun\nTricky words: the, was\nWrens: calf, half\nTricky words: who, why"
    draft = read_list(text, group_names={"Robins", "Wrens"}).draft
    assert [len(words) for _title, words in sections(draft, "en")] == [4, 4]


@pytest.mark.parametrize(
    ("title", "start"),
    [
        ("Lernwörter: Herbst", "Lernwörter (Herbst): "),
        ("Lernwörter Herbst", "Lernwörter Herbst: "),
        ("Silent letters", "Silent letters: "),
        ("Spellings", ""),
    ],
)
def test_a_topic_above_groups_names_their_lists(title, start):
    text = f"{title}\nFüchse\nder Wind\nwehen\nIgel\nder Nebel\nernten"
    draft = read_list(text, group_names={"Füchse", "Igel"}).draft
    assert [(name, len(words)) for name, words in sections(draft, "de")] == [
        (f"{start}Füchse", 2),
        (f"{start}Igel", 2),
    ]
