"""What people write around their words: titles, greetings and instructions."""

import re

from puzzles.words.grammar import LINKS

NUMBERED_TITLE = re.compile(
    r"\b(?:week|year|grade|term|class|unit|lesson|list|set|page|level|group|stage|phase|step"
    r"|stufe|semana|semaine|woche|kw|klasse|liste|lista|lektion|unidad|chapter|kapitel|einheit|unité"
    r"|leçon|chapitre|lección|tema) ?#?\d+(?![.)\d])",
    re.I,
)
WORDED_NUMBER = re.compile(
    r"(?:(?:Word|Wort|Lernwort|Spelling|Number|No\.?|Nr\.?) ?#?\d\d?(?: ?[:.)=–-])?"
    r"|(?:Day|Tag) \d ?[:–-](?= (?:d(?:er|ie|as) )?\w+$)) ([^\W\d].*)"
)
DATED_TITLE = re.compile(
    r"(?i:(?:[a-z]+ ){0,3}\(?w[/.][bce]\b\.?:? ?\d|week (?:commencing|beginning|ending) )"
    r"|(?:Autumn|Spring|Summer) (?:[Tt]erm\b|\d$)|Hausaufgaben (?:für|vom|bis) "
)
# Any first line that has one of these is about the list.
ABOUT_A_LIST = re.compile(
    r"\b(?:[A-Z]\w+wörter\w*|Wörter(?:liste| (?:für|zu[mr]|der Woche))|Wortliste|\w*[Dd]iktat"
    r"|Hausaufgaben?|Spellings|Spelling [A-Za-z]+|Home [Ll]earning)\b|^(?:LO|WALT)\b"
)
# "Next week (test 15th January)". In a list of times, it would be a word to learn.
WHEN = re.compile(
    r"(?i:(?:for )?(?:(?:this|next|last) week|the week after|week (?:one|two|three|four|five|six)"
    r"|(?:test (?:on )?)?(?:\w+day,? )?\d\d?(?:st|nd|rd|th) (?:of )?\w+|test (?:on )?\w+day"
    r"|(?:diese|(?:über)?nächste|letzte) woche|cette semaine|la semaine prochaine"
    r"|esta semana|la próxima semana))(?: ?[(,:–-](.*))?"
)
TITLE_WORD = re.compile(
    r"\b(?:spellings?|words|list|vocabulary|homework|group|vocabulario|vocabulaire|lernwörter"
    r"|palabras|mots|newsletter)\b",
    re.I,
)
# German joins them to other words, as in "Grundwortschatz" and "ie-Wörter".
TITLE_ENDING = re.compile(r"(?:wörter|wortschatz|wortliste|diktat)\b", re.I)
HEADING = re.compile(
    r"\W*(?:Words?|Spellings?|spellings|Vocabulary|WORDS|SPELLINGS|LERNWÖRTER"
    r"|Wörter(?:liste| der Woche)|(?:Lern|Merk|Übungs|Diktat)wörter"
    r"|Vokabeln|Vocabulaire|Vocabulario)\W*"
)
SUBHEADING = re.compile(
    r"Challenge|Bonus|Extension|Homophones|Prefixes|Suffixes|Plurals|Contractions"
    r"|Nouns|Verbs|Adjectives|Nomen|Verben|Adjektive|Namenwörter|Merkwörter"
    r"|Mitsprechen|Schwingen|Ableiten|Verlängern|Merken|Einzahl|Mehrzahl"
    r"|Tu(?:n)?wörter|Wiewörter|Noms|Verbes|Adjectifs|Sustantivos|Verbos|Adjetivos"
)
LETTER_PATTERN = re.compile(r"[-/]?([a-zäöüß]{1,4}|[aeiou][-_]e)[-/]?")  # "ai", "-tion", "a-e".
AS_IN = re.compile(
    r"([a-zäöüß]{1,4}|[aeiou][-_]e) (?:\(?(?:as in|wie(?: in)?) \w+\)?|\((?:short|long)\))"
)
# These head words that share a spelling, and are never words to learn.
ABOUT_A_SPELLING = re.compile(
    r"(?:[Ss]hort|[Ll]ong|[Mm]agic|[Ss]ilent|[Ss]oft|[Hh]ard|[Dd]ouble) (?:\w|oo)"
    r"|(?:Short|Long|Silent|Double) (?:vowels?|letters?|consonants?)"
    r"|(?:Doppel|Dehnungs|Silben|Vogel)-\w|(?:[Kk]urze|[Ll]ange|[Ss]tumme|[Ss]charfe)s (?:\w|ie)"
    r"|(?:Doppelte|Kurze|Lange) (?:Mitlaute|Selbstlaute|Konsonanten|Vokale)"
    r"|(?:-?\w{1,3}, )*-?\w{1,3} (?:or|oder) -?\w{1,3}\?"
    r"|(?:Namen|Tun?|Wie)wörter \(\w+\)|(?:Nomen|Verben|Adjektive) \(\w+wörter\)"
)
SPLIT_DIGRAPH = re.compile(r"[aeiou][-_]e")
BONUS = re.compile(
    r"(?:Challenge|Bonus|Extension)(?: [Ww]ords?)?|Tricky|Zusatz|Für (?:Profis|Experten|Schnelle)"
)
# Under these, "hot - cold" is two words to learn.
PAIRED_TITLE = re.compile(
    r"(?:[^,:]{,30}(?::| [-–]) )?(?:Word [Ff]amilies|Rhym(?:es|ing [Ww]ords|ing [Pp]airs)|Opposites"
    r"|Wortfamilien|Reim(?:e|wörter|paare)|Gegen(?:sätze|teile|satzpaare)):?"
)
FORMS_TITLE = re.compile(r"(?:Einzahl|Singular) (?:[-–/→]|und|and) (?:Mehrzahl|[Pp]lural):?")
AFFIX_TITLE = re.compile(
    r"(?:(?:Die )?(?:(?:Vor|Nach)silben?|Endung(?:en)?|Wortstamm|Wortfamilie)"
    r"|(?:The p|P)refix(?:es)?|(?:The s|S)uffix(?:es)?)"
    r" [^\s,:=]{2,20}(?: (?:und|and) \S{2,9})?"
    r"|Adding -\w[^,:=]{,50}|Split digraphs?(?: [^:=]{3,20})?"
    r"|Days of the [Ww]eek|Months of the [Yy]ear"
)
ADVICE = re.compile(
    r"(?:Remember|(?:Top t|T)ip|Merke|Tipp|Achtung|Hinweis|Regel|Übe so|So übst du): "
)
# "Robins: first 5 words only", "Wrens: no spellings this week".
HOW_MANY = re.compile(
    r"[A-Z][^:]{,40}(?::| [-–]) (?:learn |just |only |nur )*(?:"
    r"(?:(?:the )?first|(?:die )?ersten|alle?|(?:words|numbers|Wörter) \d+ ?(?:[-–]|to|bis))"
    r" ?(?:\d+|five|six|eight|ten|fünf|sechs|acht|zehn)(?: words| Wörter)?(?: only)?"
    r"|alle?|all (?:the )?words|no (?:new )?(?:spellings|words)(?: \w+ week)?"
    r"|keine (?:neuen )?(?:Lernw|W)örter(?: diese Woche)?)\.?"
    r"|[A-Z][\w ]{,30} (?:learn|lernen) (?:words |Wörter |nur )?"
    r"(?:the first|die ersten|\d+ ?[-–]).*"
)
# "un- = not", "Sounds: s a t p".
ABOUT_LETTERS = re.compile(
    r"[a-z]{2,5}- (?:=|means) [^,]{1,30}"
    r"|(?:Sounds|Phonemes?|Graphemes?|Letters|Laute|Buchstaben): (?:(?:\w\w?|igh|sch|\w-e)\b[, ]*)+"
)
WAYS_TO_PRACTISE = re.compile(r"(?:look|lesen|lies|anschauen)\b.*\b(?:write|schreib)", re.I)
# Of words or of children: a plural, a day, a colour or a level.
GROUP_NAME = re.compile(
    r"[A-Z][a-z]{1,20}(?:[^su]s|day)|Red|Blue|Green|Yellow|Rot|Blau|Grün|Gelb"
    r"|Easy|Medium|Hard|Bronze|Silver|Gold|Must|Should|Could|Mild|Spicy|Hot"
    r"|Mon|Tue|Wed|Thu|Thur|Fri"
)
EVERYONE = re.compile(
    r"(?:Every(?:one|body)|EVERYONE|All|Alle|Tous|Todos|(?i:for (?:all|every(?:one|body))|für alle"
    r"|(?:for )?(?:(?:all|both) (?:groups|children|pupils|students)|(?:the )?whole class)"
    r"|(?:für )?(?:(?:alle|beide) (?:kinder|gruppen)|(?:die )?ganze klasse)"
    r"|pour tous|para todos)):?"
)
OTHERS = re.compile(
    r"(?:every(?:one|body) else|(?:the )?(?:rest(?: of the class)?|others?(?: groups)?)"
    r"|(?:für )?(?:alle|die) (?:anderen|übrigen)(?: kinder| gruppen)?|rest der klasse)"
    r"(?: also| zusätzlich| auch)?",
    re.I,
)
EXCEPT = re.compile(
    r"\b(?:except|(?:but )?not|but|apart from|other than|au(?:ß|ss)er|bis auf|nicht|ohne)"
    r"(?: for| für)?(?: the| die| den| der)? ",
    re.I,
)
ON_TOP = re.compile(
    r"\b(?:also|extras?|as well|additional|plus|zus[aä]tz\w*|außerdem|auch|dazu)\b", re.I
)
# These add to everyone's words, but not to another group's.
IN_ADDITION = re.compile(
    rf"{ON_TOP.pattern}|\b(?:only|nur|(?:challenge|bonus|extension|harder) words?"
    r"|(?:profi|sternchen|experten|bonus|extra)wörter)\b|\+:?$",
    re.I,
)
FOR_WHOM = re.compile(r"(?:for the|für die) .{2,25}|\w+ group|(?:group|gruppe) \w+", re.I)
LEVEL = re.compile(r"Easier|Harder|Tricky|Leichte?r?|Mittel|Schwere?r?")
# Words after one of these are no meaning, though only spaces part them.
SURE_LABEL = re.compile(rf"{LEVEL.pattern}|HFWs?|CEWs?|Easy|Medium|Hard|Bronze|Silver|Gold")
TOPIC_LABEL = re.compile(
    r"(?:Sound|Rule|Pattern) of the [Ww]eek|Focus|Rule|Pattern|Sound|Topic"
    r"|Thema|Thème|Tema|Ortografía|Orthographe|Rechtschreibung"
)
TOPIC = re.compile(r"(?:^| )-\w|^(?:homophone|prefixe|suffixe|plural|contraction)s$")
KIND_OF_WORDS = re.compile(
    r"[^\s,;]+ words|(?:(?:W|Lernw|Merkw)örter mit|Palabras con|Mots (?:avec|en)) [^:.!?]{1,20}"
    r"|Les? sons? \[.{1,20}|(?:Challenge|Bonus|Extension) [Ww]ord|(?:Set|List|Liste) [A-F]"
)
MAIL_FIELD = re.compile(
    r"(?:From|Sent|Date|To|Cc|Subject|Von|Gesendet|Datum|An|Betreff|De|Envoyé|À|Objet"
    r"|Enviado(?: el)?|Fecha|Para|Asunto) ?: .*"
)
# What a chat program puts before a copied message: "[03/03/2025, 18:42] Mrs Patel: ".
CHAT_STAMP = re.compile(
    r"^\u200e?\[?(?=[^\]\n]{0,14}\d:\d\d)(?=[^\]\n]{0,18}\d[/.]\d)"
    r"\d[\d/.:, \u202fAPMapm]{7,26}(?:\]| -) [^:\n]{1,40}: ",
    re.M,
)
ADDRESS = re.compile(r"\bwww\.|https?://|\w@\w")
GREETING = re.compile(
    r"Dear \S.*|(?:Liebe|Hallo|Sehr geehrte) (?:Eltern|Familien|Kinder|zusammen)\b.*"
    r"|Chers parents\W*|(?:Querid|Estimad)[ao]s (?:familias|padres)\b.*"
    # Alone, these may be words to learn.
    r"|(?:Hi|Hello|Good (?:morning|afternoon|evening)|Hallo|Guten Tag|Bonjour|Bonsoir|Hola"
    r"|Buen[oa]s (?:días|tardes))"
    r"(?:,|,? (?:all|everyone|parents|families|à tous|a todos|familias)\W*)"
)
FAREWELL = re.compile(
    r"(?:Thank you|(?:Many t|T)hanks|(?:Kind r|R)egards|Best wishes|Yours|Vielen Dank|[LV]G|MfG"
    r"|(?:Viele|Liebe|Herzliche|Mit \w+) Grü(?:ß|ss)en?|Danke|Merci|(?:Bien c|C)ordialement"
    r"|Bonne (?:soirée|journée|semaine)|(?:Muchas g|G)racias|Un saludo|Saludos|Atentamente)\b.*"
)
PHONE_SIGNATURE = re.compile(
    r"Sent from (?:my|Outlook) .*|Get Outlook for .*|Von meinem .* gesendet"
)
SPELLING = re.compile(r"(?:Spellings?|Lernwörter)(?::| [-–]|$)")
SUBJECT = re.compile(
    r"(?:Reading|Maths?|Times [Tt]ables|Handwriting|PE|Lesen|Mathe|Sport)"
    r"(?::|(?::| [-–]) (\S+ .*))?"
)
FOOTNOTE = re.compile(r"\(?\*{1,3} ?([^*]+?)\)?")
COMMENT = re.compile(r"#+ ?[^\d\s]|//|sep=")
FIELD = re.compile(
    r"(?=[A-Z]|.*__)(?i:name|date|class|teacher|score|datum|klasse|fecha)\s?[:_]"
    r"|(?:Score|Total|Mark|Punkte)\W{,9}/ ?\d|(?:Nombre|Nom|Prénom|Vorname|Nachname) ?:? ?__"
    r"|(?:Signed|Signature|[A-Z][\w'’/]{2,20} [Ss]ignature|Unterschrift|Firma)\b[^_]{,30}__"
    r"|(?:Test|Set|Due)(?: date| on)?(?::| [-–]) (?:on )?(?:[A-Z]\w+day\b|\d|[A-Z]\w+ \d)[^,]*$"
)
INSTRUCTION = re.compile(
    r"\b(?:please|these|your|learn|practi[sc]e|test|due|each word"
    r"|bitte|üben|diktat|dictée|dictado)\b",
    re.I,
)
ITEM = r"[^\s,.]+(?: [^\s,.]+)?"  # Of a run: "knee", "der Herbst" or "ice cream".
# "This week's words are knee, knock and know. Test on Friday!"
LEAD_IN = re.compile(
    r"([^:]{,80}?(?:(?i:spellings|words|wörter|mots|palabras)[^,:.]{,30}? (?:are|sind|sont?)"
    r"|(?:week,? [^,:.]{,30}(?:learn|practi[sc]e|spell|have)\w*|[Pp]lease learn)"
    r"(?=:? (?:[^\s,]+, ){2}[^\s,]+(?:,| and) )))"
    rf":? ((?:\S+|{ITEM}), .*)"
)
# A title that begins so makes no name.
ANNOUNCEMENT = re.compile(r"(?:here (?:are|is)|hier (?:sind|ist)|voici|aquí|please)\b", re.I)
LEADING_VERB = re.compile(r" (?:are|sind|sont?)$")  # It ends such a lead-in, but no name.
CHAT_WORD = re.compile(
    r"\b(?:hi|hello|thanks|please|spellings|week|test|they['’]re|plus|words|wörter)\b|!", re.I
)
SIGHT_WORD = re.compile(
    r"the|to|I|no|go|into|he|she|we|me|be|was|you|they|all|are|my|her|said|have|like|so|do|some"
    r"|come|were|there|little|one|when|out|what|is|it|in|at|and|a|an|as|his|has|of|on|by|for|put"
    r"|oh|their|people|Mrs?|looked|called|asked|could"
)
TOPIC_WORDS = LINKS | {"with", "words", "letters", "sound", "sounds", "vowel", "silent", "mit"}
OF_WORDS = re.compile(r"(?:[Ww]ords (?:with|ending|beginning|starting|that)|Wörter (?:mit|auf)) ")
SIGN_OFF = re.compile(
    r"(?:Good luck|Well done|Keep practi[sc]ing|Have (?:a (?:lovely|good|nice|great)|fun)"
    r"|Viel (?:Erfolg|Spaß|Glück)|Bitte \w+ \w+|Übe fleißig)[^,]{,30}"
    r"|Look, say, cover, write, check"
)
