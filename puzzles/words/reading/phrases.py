"""What people write around their words: titles, greetings and instructions."""

import re

from puzzles.words.grammar import LINKS

NUMBERED_TITLE = re.compile(
    r"\b(?:week|year|grade|term|class|unit|lesson|list|set|page|level|group|stage|semana|semaine"
    r"|woche|klasse|liste|lista|lektion|unidad|chapter|kapitel|einheit|unité|leçon|chapitre"
    r"|lección|tema) ?#?\d+(?![.)\d])",
    re.I,
)
DATED_TITLE = re.compile(
    r"(?i:(?:[a-z]+ ){0,3}\(?w[/.][bce]\b\.?:? ?\d|week (?:commencing|beginning|ending) )"
    r"|(?:Autumn|Spring|Summer) (?:[Tt]erm\b|\d$)|Hausaufgaben (?:für|vom|bis) "
)
# "Next week (test 15th January)". In a list of times, it would be a word to learn.
WHEN = re.compile(
    r"(?i:(?:for )?(?:(?:this|next|last) week|the week after|week (?:one|two|three|four|five|six)"
    r"|(?:test (?:on )?)?(?:\w+day,? )?\d\d?(?:st|nd|rd|th) (?:of )?\w+|test (?:on )?\w+day"
    r"|(?:diese|(?:über)?nächste|letzte) woche|cette semaine|la semaine prochaine"
    r"|esta semana|la próxima semana))(?: ?[(,:–-](.*))?"
)
# By how many weeks they are from now.
WEEKS = {
    0: re.compile(r"this week|diese[rn]? woche|cette semaine|esta semana", re.I),
    1: re.compile(r"next week|\bnächste[rn]? woche|semaine prochaine|próxima semana", re.I),
    -1: re.compile(r"last week|letzte[rn]? woche|semaine dernière|semana pasada", re.I),
}
ONLY_A_WEEK = re.compile(
    r"(?:\W*\b(?:and|here|this|next|last|week|s|words|spellings?|list|are|for|the|our|we|will|learn(?:ing)?"
    r"|(?:diese|nächste|letzte)[rn]?|woche|(?:lern)?wörter|für|der|die|unsere|sind"
    r"|cette|semaine|prochaine|dernière|les?|la|mots|de|sont"
    r"|esta|semana|próxima|pasada|las|palabras|son)\b)+\W*",
    re.I,
)
TITLE_WORD = re.compile(
    r"\b(?:spellings?|words|list|vocabulary|homework|group|vocabulario|vocabulaire|lernwörter"
    r"|palabras|mots|newsletter)\b",
    re.I,
)
# German joins them to other words, as in "Grundwortschatz" and "ie-Wörter".
TITLE_ENDING = re.compile(r"(?:wörter|wortschatz|wortliste|diktat)\b", re.I)
HEADING = re.compile(
    r"\W*(?:Words?|Spellings?|spellings|Vocabulary|WORDS|SPELLINGS|Wörter(?:liste| der Woche)"
    r"|(?:Lern|Merk|Übungs|Diktat)wörter|Vokabeln|Vocabulaire|Vocabulario)\W*"
)
SUBHEADING = re.compile(
    r"Challenge|Bonus|Extension|Homophones|Prefixes|Suffixes|Plurals|Contractions"
    r"|Nouns|Verbs|Adjectives|Nomen|Verben|Adjektive|Namenwörter|Merkwörter"
    r"|Tu(?:n)?wörter|Wiewörter|Noms|Verbes|Adjectifs|Sustantivos|Verbos|Adjetivos"
)
BONUS = re.compile(r"(?:Challenge|Bonus|Extension)(?: [Ww]ords?)?")
# "Common exception words", but not "Week 4 words", "Red group words" or "Mia's words".
SOME_WORDS = re.compile(r"(?!.*(?:\d|week|group|['’]|spelling|lern)).+(?: words|wörter)", re.I)
# Of words or of children: a plural, a day, a colour or a level.
GROUP_NAME = re.compile(
    r"[A-Z][a-z]{1,20}(?:[^su]s|day)|Red|Blue|Green|Yellow|Rot|Blau|Grün|Gelb"
    r"|Easy|Medium|Hard|Bronze|Silver|Gold|Must|Should|Could"
)
TOPIC_LABEL = re.compile(
    r"Focus|Rule|Pattern|Sound|Topic|Thema|Thème|Tema|Ortografía|Orthographe|Rechtschreibung"
)
TOPIC = re.compile(r"(?:^| )-\w|^(?:homophone|prefixe|suffixe|plural|contraction)s$")
KIND_OF_WORDS = re.compile(
    r"[^\s,;]+ words|(?:(?:W|Lernw|Merkw)örter mit|Palabras con|Mots (?:avec|en)) [^:.!?]{1,20}"
    r"|Les? sons? \[.{1,20}|(?:Challenge|Bonus|Extension) [Ww]ord"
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
# Before a message that speaks of its words: "Hi all, spellings this week: …".
GREETING_FIRST = re.compile(
    r"((?i:dear|hi|hello|hey|good|morning|evening|liebe|hallo)(?: [^\s,!:]+){,4}[,!]) "
    r"((?=\S+[^,] )[^,:]{,60}(?i:spellings|words|wörter|week).*)"
)
# "Sorry, forgot to send these. Spellings for Friday: …".
CHAT_FIRST = re.compile(
    r"([^:]{,150}[,.!]) ([^:,.!]{,40}(?i:spellings|words|wörter)[^:,.!]{,30}: .+)"
)
FAREWELL = re.compile(
    r"(?:Thank you|(?:Many t|T)hanks|(?:Kind r|R)egards|Best wishes|Yours|Vielen Dank|[LV]G|MfG"
    r"|(?:Viele|Liebe|Herzliche|Mit \w+) Grü(?:ß|ss)en?|Merci|(?:Bien c|C)ordialement"
    r"|Bonne (?:soirée|journée|semaine)|(?:Muchas g|G)racias|Un saludo|Saludos|Atentamente)\b.*"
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
    r"|(?:Nombre|Nom|Prénom|Vorname|Nachname) ?:? ?__"
    r"|(?:Signed|Signature|[A-Z][\w'’/]{2,20} [Ss]ignature|Unterschrift|Firma)\b[^_]{,30}__"
    r"|(?:Test|Set|Due)(?: date| on)?(?::| [-–]) (?:on )?(?:[A-Z]\w+day\b|\d|[A-Z]\w+ \d)[^,]*$"
)
INSTRUCTION = re.compile(
    r"\b(?:please|these|your|learn|practi[sc]e|test|due|bitte|üben|diktat|dictée|dictado)\b", re.I
)
_ITEM = r"[^\s,.]+(?: [^\s,.]+)?"  # Of a run: "knee", "der Herbst" or "ice cream".
# "This week's words are knee, knock and know. Test on Friday!"
LEAD_IN = re.compile(
    r"([^:]{,80}?(?:(?i:spellings|words|wörter|mots|palabras)[^,:.]{,30}? (?:are|sind|sont?)"
    r"|(?:week,? [^,:.]{,30}(?:learn|practi[sc]e|spell)\w*|[Pp]lease learn)"
    r"(?=:? (?:[^\s,]+, ){3})))"
    rf":? ((?:\S+|{_ITEM}), .*)"
)
ANNOUNCEMENT = re.compile(
    r"(?:here (?:are|is)|hier (?:sind|ist)|voici|aquí|please)\b", re.I
)  # No name.
LEADING_VERB = re.compile(r" (?:are|sind|sont?)$")  # It ends such a lead-in, but no name.
# "Hi all, spellings this week: knee, knock, know. Test on Friday!"
LABEL = re.compile(rf"([A-Z][^:]{{,110}}): ((?:\S+|{_ITEM}), .*)")
# No sentence begins with four single words between commas.
LONG_RUN = re.compile(r"(?:[^\s,]+, ){3}")
RUN_THEN_SENTENCE = re.compile(
    rf"(.*?\w, (?:\S+|{_ITEM})(?:,| &| and| und| et| y) {_ITEM})"
    r"(?: (?:for|by|before) [^,.]{3,30})?\.(?: ([A-Z].*))?"
)
# After a lead-in, less is needed to tell where the words stop.
END_OF_RUN = re.compile(
    r"(?: (?:for|by|before) [^,.]{3,30})?(?:(?<!Mr)(?<!Mrs)(?<!Dr)(?<!St)[.!]+(?: |$)"
    r"| ?[☀-➿\U0001f300-\U0001faff]+(?: (?=[A-Z][a-z]* \w)|$)"
    r"| (?:[-–] )?(?=\(?(?i:test|due|diktat) (?:is|on|am|ist|\w+day)\b))"
)
CHAT_WORD = re.compile(r"\b(?:hi|hello|thanks|please|spellings|week|test|they['’]re)\b|!", re.I)
TOPIC_WORDS = LINKS | {"with", "words", "letters", "sound", "sounds", "vowel", "silent", "mit"}
