from scrabble import parts


def test_a_name_stays_text_in_the_news_and_the_log():
    written = parts.html([parts.News("<b>Ada"), parts.Line(0, 0, "<b>Ada")])
    assert (written.count("&lt;b&gt;Ada"), written.count("<b>")) == (2, 0)
