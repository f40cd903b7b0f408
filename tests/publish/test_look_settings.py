import pytest


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("accent: #ff0000", 'Write accent: "#ff0000"'),
        ("accent: red", "not a hex colour"),
        ("accent: [1]", "not a hex colour"),
        ("logo: lgoo.png", 'Did you mean "logo.png"?'),
        ("logo: logo.png", "not a picture"),
        ("logo: big.png", "limit of 2 MB"),
        ("logo: https://example.com/logo.png", "not a path"),
        ("logo: ../../outside.svg", "outside the project"),
        ("logo: [a]", "path of a picture"),
    ],
)
def test_a_wrong_logo_or_colour_is_explained(studio, setting, words):
    studio.draft("1.0.0")
    studio.write("rules/logo.png", "words")
    studio.write("rules/big.png", b"\x89PNG\r\n" + bytes(2_000_000))
    studio.write("../outside.svg", "<svg></svg>")
    studio.write("rules/rulesc.yaml", f"title: Ours\n{setting}\n")
    (fault,) = (found for found in studio.faults() if found["severity"] == "error")
    assert (fault["id"], fault["line"]) == (setting.partition(":")[0], 2)
    assert words in f"{fault['message']} {fault['hint']}"
