"""Articles and endings as teachers write them. A bar parts entries, and "=" begins a note."""
# ruff: noqa: RUF001

import pytest

from puzzles.words.entries import ListEntry, blanked_note
from puzzles.words.reading import read_list
from tests.puzzles.test_reading import shown

WITH_GRAMMAR = [
    ("l'école\nl’arbre (m)\nun élève", "l'école|l’arbre=m|un élève"),
    (
        "der Hund, -e\ndie Katze, -n\ndas Haus, ¨-er\ndie Frau, -en\nder Lehrer, -\n"
        'der Apfel, ¨\ndas Buch, "-er\ndie Mutter, ¨-\ndas Museum, -een\n'
        "die Freundin, -nen",
        "der Hund=-e|die Katze=-n|das Haus=¨-er|die Frau=-en|der Lehrer=-|der Apfel=¨|"
        'das Buch="-er|die Mutter=¨-|das Museum=-een|die Freundin=-nen',
    ),
    ("Hund (m.)\nKatze (f.)\nHaus (n.)\nEltern (Pl.)", "Hund=m.|Katze=f.|Haus=n.|Eltern=Pl."),
    (
        "der Hund - die Hunde\ndie Katze - die Katzen\ndas Haus – die Häuser",
        "der Hund=die Hunde|die Katze=die Katzen|das Haus=die Häuser",
    ),
    (
        "der Hund, die Hunde\ndie Katze, die Katzen\ndas Haus, die Häuser",
        "der Hund|die Hunde|die Katze|die Katzen|das Haus|die Häuser",
    ),
    ("Hund, der, -e\nKatze, die, -n\nHaus, das, ¨-er", "Hund=der, -e|Katze=die, -n|Haus=das, ¨-er"),
    ("Hund, der\nKatze, die\nHaus, das", "Hund=der|Katze=die|Haus=das"),
    ("Hund, -e\nFrau, -en\nKind, -er", "Hund=-e|Frau=-en|Kind=-er"),
    ("Frau (-en)\nHund (-e)\nHaus (¨-er)\nBaum (Bäume)", "Frau=-en|Hund=-e|Haus=¨-er|Baum=Bäume"),
    (
        "Artikel\tNomen\tPlural\nder\tHund\t-e\ndie\tFrau\t-en\ndas\tKind\t-er",
        "Hund=-e|Frau=-en|Kind=-er",
    ),
    (
        "Artikel\tWort\tMehrzahl\nder\tHund\tHunde\ndie\tFrau\tFrauen",
        "Hund=der|Frau=die|Hunde|Frauen",
    ),
    ("der\tHund\tdog\ndie\tFrau\twoman\ndas\tKind\tchild", "Hund=dog|Frau=woman|Kind=child"),
    ("der Hund\t-e\ndie Frau\t-en\ndas Kind\t-er", "der Hund=-e|die Frau=-en|das Kind=-er"),
    (
        "der Hund;-e;dog\ndie Frau;-en;woman\ndas Kind;-er;child",
        "der Hund=dog|die Frau=woman|das Kind=child",
    ),
    ("die Frau, -en, der Mann, ¨-er, das Kind, -er", "die Frau=-en|der Mann=¨-er|das Kind=-er"),
    (
        "die Frau -en\ndie Uhr - en\nder Tisch/-e\ndas Bett / -en\ndie Tür, en",
        "die Frau=-en|die Uhr=-en|der Tisch=-e|das Bett=-en|die Tür=-en",
    ),
    ("r Hund, -e\ne Katze, -n\ns Haus, ¨er", "der Hund=-e|die Katze=-n|das Haus=¨er"),
    (
        "der/die Lehrer/in\nder Schüler/-in\nder Freund / die Freundin\nder/die Erwachsene, -n",
        "der Lehrer=der/die, -in|der Schüler=-in|der Freund|die Freundin|"
        "der Erwachsene=der/die, -n",
    ),
    (
        "die Frau, -en (woman)\nder Hund, -e = dog\ndie Eltern (Pl.) - parents\n"
        "die Milch (nur Sg.) - milk",
        "die Frau=(-en) woman|der Hund=(-e) dog|die Eltern=(Pl.) parents|die Milch=(nur Sg.) milk",
    ),
    (
        "der Hund, -e\tdog\ndie Frau, -en\twoman\ndas Haus, ¨-er\thouse",
        "der Hund=(-e) dog|die Frau=(-en) woman|das Haus=(¨-er) house",
    ),
    (
        "gehen, ging, ist gegangen\nessen, aß, hat gegessen\nsich freuen\nan|rufen\nauf/stehen",
        "gehen|ging|ist gegangen|essen|aß|hat gegessen|sich freuen|anrufen|aufstehen",
    ),
    (
        "die Zeitung, Pl. -en\nder Tag (Pl. Tage)\ndas Jahr, Pl.: Jahre\nder Name, -ns, -n",
        "die Zeitung=Pl. -en|der Tag=Pl. Tage|das Jahr=Pl.: Jahre|der Name=-ns, -n",
    ),
    ("Schu|le\nFe|ri|en\nder Leh|rer\nSom·mer", "Schule|Ferien|der Lehrer|Sommer"),
    (
        "die Schu-le\nder Leh-rer\ndie E-Mail\nHund|Maus",
        "die Schule|der Lehrer|die E-Mail|Hund|Maus",
    ),
    ("Schu|le\nKat|ze\nBlu|me", "Schule|Katze|Blume"),
    ("Hund m\nKatze f\nHaus n", "Hund=m|Katze=f|Haus=n"),
    ("Hund (der)\nKatze (die)\n(das) Haus", "Hund=der|Katze=die|das Haus"),
    (
        "der Hund - die Hunde - dog\ndie Katze - die Katzen - cat",
        "der Hund=die Hunde - dog|die Katze=die Katzen - cat",
    ),
    ("Lernwörter: der Hund, -e, die Katze, -n, laufen", "der Hund=-e|die Katze=-n|laufen"),
    (
        "1. der Hund, -e 2. die Katze, -n 3. das Haus, ¨-er",
        "der Hund=-e|die Katze=-n|das Haus=¨-er",
    ),
    (
        "der Hund (-e, m.)\ndie Frau (f., -en)\ndas Kind, -er, n.\nder Tisch (m), -e",
        "der Hund=-e, m.|die Frau=f., -en|das Kind=-er, n.|der Tisch=m, -e",
    ),
    (
        "das Ei, -er\ndie Kuh, ¨-e\nder Bus, -se\ndas Thema, -men\ndas Konto, -ten\n"
        "die Pizza, -s/-en\ndas Visum, -a\nder Kaktus, -teen",
        "das Ei=-er|die Kuh=¨-e|der Bus=-se|das Thema=-men|das Konto=-ten|"
        "die Pizza=-s, -en|das Visum=-a|der Kaktus=-teen",
    ),
    (
        "der Hund, -e\tDer Hund bellt.\ndie Katze, -n\tDie Katze schläft.",
        "der Hund=(-e) Der Hund bellt.|die Katze=(-n) Die Katze schläft.",
    ),
    ("der Hund,-e\ndie Frau,-en\ndas Haus,¨-er", "der Hund=-e|die Frau=-en|das Haus=¨-er"),
    (
        "der Hund, -e dog\ndie Frau, -en woman\ndas Haus, ¨-er house",
        "der Hund=(-e) dog|die Frau=(-en) woman|das Haus=(¨-er) house",
    ),
    ("der Hund -e die Katze -n das Haus ¨-er", "der Hund=-e|die Katze=-n|das Haus=¨-er"),
    (
        "un/une élève\nle/la dentiste\nun(e) ami(e)\npetit(e)\ngrand, -e\nheureux, -euse\n"
        "beau/belle\nactif/-ive",
        "un élève=un/une|le dentiste=le/la|un ami=-e, un/une|petit|petite|grand|grande|"
        "heureux=-euse|beau|belle|actif=-ive",
    ),
    (
        "maison (n.f.)\njardin (n.m.)\nmanger (v.)\nchat n.m.\nécole, nf",
        "maison=n.f.|jardin=n.m.|manger=v.|chat=n.m.|école=nf",
    ),
    (
        "un cheval / des chevaux\nun journal, des journaux\nun hibou → des hiboux\n"
        "le bateau (-x)\nle gâteau(x)",
        "un cheval|des chevaux|un journal|des journaux|un hibou=des hiboux|le bateau=-x|"
        "le gâteau=-x",
    ),
    (
        "el/la estudiante\nel/la artista\nel perro\nlos/las niños/as",
        "el estudiante=el/la|el artista=el/la|el perro|los niños=los/las, -as",
    ),
    (
        "bonito/a\nalto, -a\nrojo/-a\nprofesor(a)\nniño(a)\npequeño (-a)\ntrabajador/ora",
        "bonito=-a|alto=-a|rojo=-a|profesor|profesora|niño=-a|pequeño=-a|trabajador=-ora",
    ),
    ("el\tperro\tdog\nla\tcasa\thouse\nel\tgato\tcat", "perro=dog|casa=house|gato=cat"),
    ("to run\nto jump\nto swim\na dog\nthe sun", "to run|to jump|to swim|a dog|the sun"),
    (
        "(to) run - laufen\n(to) jump - springen\nchild, pl. children - Kind\n"
        "to look for sth. - etw. suchen",
        "to run=laufen|to jump=springen|child=pl. children Kind|to look for sth.=etw. suchen",
    ),
    ("to run to jump to swim to eat", "to run|to jump|to swim|to eat"),
    ("happy (adj.)\nrun v.\ncat, n.\nquickly adv", "happy=adj.|run=v.|cat=n.|quickly=adv"),
    (
        "baby (-ies)\ncity (-ies)\nhope (-ing)\nwalk (-ed, -ing)",
        "baby=-ies|city=-ies|hope=-ing|walk|walked|walking",
    ),
    (
        "walk, -s, -ed, -ing\njump -ed\nplay/-ing",
        "walk|walks|walked|walking|jump|jumped|play|playing",
    ),
    (
        "careful - ends in -ful\nhopeless - ends in -less",
        "careful=ends in -ful|hopeless=ends in -less",
    ),
    ("Cat: a pet, an animal\nDog: a pet, a friend", "Cat=a pet, an animal|Dog=a pet, a friend"),
]
SMALL_WORDS_TO_LEARN = [
    ("cat, a\ndog, the\nan, is", "cat|a|dog|the|an|is"),
    ("der\tund\ndie\tist\ndas\tim", "der|und|die|ist|das|im"),
    ("el, la, los, las, un, una", "el|la|los|las|un|una"),
    ("le la les un une des", "le|la|les|un|une|des"),
    ("ser/es\nir/va\nsol, sal, es, a, o", "ser|es|ir|va|sol|sal|a|o"),
    ("chat, chien, e, s, x", "chat|chien|e|s|x"),
    ("-in\n-on\n-at", "in|on|at"),
    ("Oma, der, und, ist", "Oma|der|und|ist"),
    ("mes, tes, ses, ma/ta, il/elle, le/la, un/une", "mes|tes|ses|ma|ta|il|elle|le|la|un|une"),
    ("vitamin C\nplan b\nletter m\nDr. No", "vitamin C|plan b|letter m|Dr. No"),
]
IN_LETTERS_AND_TABLES = [
    ("Singular\tPlural\nel pez\tlos peces", "el pez|los peces"),
    ("Wort,Plural,Satz\nder Hund,-e,Er bellt.\ndie Tür,-en,", "der Hund=Er bellt.|die Tür"),
    (
        "maison\tf\thouse\njardin\tm\tgarden\nécole\tf\tschool",
        "maison=house|jardin=garden|école=school",
    ),
    (
        "Lernwörter KW 12\n\nder Frühling, die Blume, blühen, er blüht, die Wiese\n\n"
        "Bitte bis Freitag üben!",
        "der Frühling|die Blume|blühen|er blüht|die Wiese",
    ),
    (
        "Liebe Eltern der Klasse 2b,\n\nhier sind die Lernwörter für diese Woche:\n\n"
        "der Baum – die Bäume\nlaufen – er läuft\nkalt – kälter\n\n"
        "Das Diktat schreiben wir am Freitag.\n\nMit freundlichen Grüßen\nS. Krüger\n"
        "Klassenlehrerin 2b",
        "der Baum=die Bäume|laufen=er läuft|kalt=kälter",
    ),
    (
        "Nomen: der Ball, die Puppe\nVerben: spielen, rennen\nAdjektive: schnell, bunt",
        "der Ball|die Puppe|spielen|rennen|schnell|bunt",
    ),
    (
        "Von: Frau Weber <weber@schule.example>\nGesendet: Montag, 4. Januar 2027 08:12\n"
        "An: Eltern 3a\nBetreff: Lernwörter\n\nHallo zusammen,\n\n"
        "Schnee, Schlitten, frieren, glatt\n\nLG\nAnna Weber",
        "Schnee|Schlitten|frieren|glatt",
    ),
    ("Hund\tdog\nKatze\tcat\nMaus\tmouse", "Hund=dog|Katze=cat|Maus=mouse"),
    ("Mütze\that\nKunst\tart", "Mütze=hat|Kunst=art"),
    (
        "Woche 1\tWoche 2\nHund\tHand\nMaus\tArm\nHaselmaus\tFinger",
        "Hund|Maus|Haselmaus|Hand|Arm|Finger",
    ),
    ("Hund\tHand\nlaufen\twarm\nschön\tbald", "Hund|Hand|laufen|warm|schön|bald"),
    ("gehen\twarm\nlaufen\tstill\nschön\tgelb", "gehen|warm|laufen|still|schön|gelb"),
    ("Hand\tmano\nArm\tbrazo\nFinger\tdedo", "Hand=mano|Arm=brazo|Finger=dedo"),
    ("der Hund\tdie Hand\ndas Pferd\tdie Rose", "der Hund|die Hand|das Pferd|die Rose"),
    (
        "Mots à apprendre pour le lundi 11 janvier :\n"
        "une maison – un jardin – la forêt – toujours – beaucoup",
        "une maison|un jardin|la forêt|toujours|beaucoup",
    ),
    (
        "Dictée n°12\nNoms : un château, une princesse, le roi\n"
        "Verbes : habiter, s'appeler\nMots invariables : autrefois, souvent",
        "un château|une princesse|le roi|habiter|s'appeler|autrefois|souvent",
    ),
    (
        "Bonjour à tous,\n\nVoici les mots de la semaine :\n- le printemps\n- une fleur\n"
        "- pousser\n\nBonne soirée,\nLa maîtresse",
        "le printemps|une fleur|pousser",
    ),
    ("Le son [ou]\nune poule\nun loup\nrouge\nsous", "une poule|un loup|rouge|sous"),
    ("Bonjour,\nMerci,\nSalut,\nPardon", "Bonjour|Merci|Salut|Pardon"),
    ("Palabras de la semana\n1º árbol\n2º lápiz\n3º camión", "árbol|lápiz|camión"),
    (
        "Hola familias:\nEstas son las palabras: jirafa, gente, girasol, jefe e imagen.\n"
        "Gracias,\nMarta",
        "jirafa|gente|girasol|jefe|imagen",
    ),
    (
        "Tema 3: La casa\nla cocina - kitchen\nel baño - bathroom\nel agua (f.) - water\n"
        "levantarse - to get up",
        "la cocina=kitchen|el baño=bathroom|el agua=(f.) water|levantarse=to get up",
    ),
    ("Ortografía: b y v\n1.- barco\n2.- vaca\n3.- bueno", "barco|vaca|bueno"),
    (
        "Nombre: ________ Fecha: ______\nel lápiz, los lápices\nel pez (peces)\nla flor, -es",
        "el lápiz|los lápices|el pez=peces|la flor=-es",
    ),
    (
        "From: Mrs Hall <hall@school.example>\nSent: 04 January 2027 15:31\n"
        "To: Year 4 parents\nSubject: Spellings\n\nGood afternoon,\n\n"
        "Here are this week's spellings:\n\naccident\nactual\naddress\n\nKind regards,\n"
        "Mrs Hall\nYear 4 Teacher\nOak Primary School\n\nSent from my iPhone",
        "accident|actual|address",
    ),
    (
        "knight [naɪt] Ritter\nisland [ˈaɪlənd] Insel\ncastle [ˈkɑːsl] Burg",
        "knight=[naɪt] Ritter|island=[ˈaɪlənd] Insel|castle=[ˈkɑːsl] Burg",
    ),
    (
        "Oak Class Newsletter\nWhat a busy week we have had! We visited the farm.\n"
        "Spellings\nbadge, edge, bridge, dodge\nPE is on Tuesday.\nwww.oak.example",
        "badge|edge|bridge|dodge",
    ),
    (
        "Dear parents,\nWe had a good week.\nThank you for your help with the trip\ncat\ndog\nhen",
        "cat|dog|hen",
    ),
]


@pytest.mark.parametrize(
    ("text", "expected"), WITH_GRAMMAR + SMALL_WORDS_TO_LEARN + IN_LETTERS_AND_TABLES
)
def test_a_list_gives_its_words_and_no_others(text, expected):
    assert shown(read_list(text, guesses_language=True)) == expected


@pytest.mark.parametrize("text", ["baby (-ies)", "cat, n.", "to run to jump", "-ing\nrunning"])
def test_a_guess_is_shown_before_it_is_saved(text):
    assert not read_list(text, guesses_language=True).is_certain


def test_grammar_is_not_said_to_be_a_meaning():
    assert read_list("Hund (m)\nKatze, die\nchat, nm").changes == []


@pytest.mark.parametrize(
    ("written", "language", "bare"),
    [
        ("Der Hund", "de", "Hund"),
        ("La Paz", "de", "La Paz"),
        ("Los Angeles", "en", "Los Angeles"),
        ("la casa", "en", "casa"),
        ("a lot", "en", "a lot"),
        ("unas flores", "es", "flores"),
        ("les gusta", "es", "les gusta"),
        ("lo siento", "es", "lo siento"),
        ("L’école", "fr", "école"),
    ],
)
def test_an_article_is_one_of_the_lists_language(written, language, bare):
    assert ListEntry(written).without_article(language).written == bare


@pytest.mark.parametrize(
    ("written", "note", "blanked"),
    [
        ("to run", "I run fast.", "I _____ fast."),
        ("to look after", "I look after it.", "I _____ it."),
        ("the sun", "Our sun is hot.", "Our _____ is hot."),
    ],
)
def test_a_sentence_does_not_give_away_an_english_word(written, note, blanked):
    assert blanked_note(ListEntry(written, note)) == blanked


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("der Hund e\ndas Kind er\ndie Frau en", "der Hund=-e|das Kind=-er|die Frau=-en"),
        ("der Hund, e\ndas Kind, er\nder Bus, se", "der Hund=-e|das Kind=-er|der Bus=-se"),
        ("das Kind, er, sie, es", "das Kind|er|sie|es"),
        ("der Fuß, -üße\nder Baum, -äume", "der Fuß=-üße|der Baum=-äume"),
        ("der Schüler -\ndas Mädchen, --", "der Schüler=-|das Mädchen=-"),
        (
            "der Lehrer, - = teacher\ndie Tür, -en = door",
            "der Lehrer=(-) teacher|die Tür=(-en) door",
        ),
        ("der Schüler, - / die Schülerin, -nen", "der Schüler=-|die Schülerin=-nen"),
        ("der Hund (-e) dog\ndie Katze (-n) cat", "der Hund=(-e) dog|die Katze=(-n) cat"),
        ("der Hund (-e) die Milch", "der Hund=-e|die Milch"),
        ("chat (m) cat\nmaison (f) house", "chat=(m) cat|maison=(f) house"),
        ("-cat -dog -hen -pig", "cat|dog|hen|pig"),
    ],
)
def test_no_ending_or_dash_is_left_in_a_word_to_learn(text, expected):
    assert shown(read_list(text, guesses_language=True)) == expected


def test_a_german_syllable_may_be_one_letter_and_sich_may_be_in_brackets():
    text = "O-ma\ndie A-mei-se\ndie E-mail\ndie U-Bahn\n(sich) ärgern"
    reading = read_list(text, guesses_language=True)
    assert shown(reading) == "Oma|die Ameise|die E-mail|die U-Bahn|sich ärgern"


def test_an_article_may_follow_a_short_or_hyphenated_noun():
    reading = read_list("Hund, der\nEi, das\nT-Shirt, das\nÖl, das", guesses_language=True)
    assert shown(reading) == "Hund=der|Ei=das|T-Shirt=das|Öl=das"
