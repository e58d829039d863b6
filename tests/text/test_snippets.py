from kg_builder.text import snippets


def test_only_short_texts_are_kept_and_only_so_many():
    lengths = snippets.BySnippet(len)
    assert lengths["x" * (snippets.LONGEST + 1)] == snippets.LONGEST + 1
    assert not lengths
    for number in range(3 * snippets.MOST):
        assert lengths[str(number)] == len(str(number))
        assert 0 < len(lengths) <= snippets.MOST
