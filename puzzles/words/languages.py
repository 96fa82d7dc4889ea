"""The languages that a list can be in: those written in Latin, Greek or Cyrillic letters."""

ENGLISH = "en"
OTHER = "und"  # The standard code for a language that has not been named.

# The English dictionary has no names, not even these.
DAYS_AND_MONTHS = frozenset({
    "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday",
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
})  # fmt: skip

# Others that school lists often have. The dictionaries hold no names.
FESTIVALS = frozenset({"Christmas", "Easter", "Halloween", "Diwali", "Ramadan", "Hanukkah"})
FAMILIAR_NAMES = DAYS_AND_MONTHS | FESTIVALS | {
    "Mr", "Mrs", "Ms", "Dr", "London", "England", "English", "Britain", "British", "Scotland",
    "Wales", "Ireland", "France", "Egypt", "Africa", "America", "Antarctica", "Asia", "Australia",
    "Europe",
}  # fmt: skip

# Each by its own name for itself, so that none needs translating.
LANGUAGES = {
    "en": "English", "es": "Español", "fr": "Français", "de": "Deutsch",
    "af": "Afrikaans", "id": "Bahasa Indonesia", "ca": "Català", "cs": "Čeština", "cy": "Cymraeg",
    "da": "Dansk", "et": "Eesti", "eu": "Euskara", "ga": "Gaeilge", "gd": "Gàidhlig",
    "gl": "Galego", "hr": "Hrvatski", "is": "Íslenska", "it": "Italiano", "sw": "Kiswahili",
    "la": "Latina", "lv": "Latviešu", "lt": "Lietuvių", "hu": "Magyar", "mt": "Malti",
    "mi": "Māori", "nl": "Nederlands", "nb": "Norsk", "pl": "Polski", "pt": "Português",
    "ro": "Română", "sq": "Shqip", "sk": "Slovenčina", "sl": "Slovenščina", "fi": "Suomi",
    "sv": "Svenska", "vi": "Tiếng Việt", "tr": "Türkçe", "el": "Ελληνικά", "be": "Беларуская",
    "bg": "Български", "mk": "Македонски", "ru": "Русский", "sr": "Српски", "uk": "Українська",
}  # fmt: skip
