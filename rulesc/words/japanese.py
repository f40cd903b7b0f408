"""A Japanese clause that another follows ends in its verb's continuative form: 使い、not 使う、."""

_ENDINGS = {
    "しない": "せず",
    "ない": "ず",
    "する": "し",
    "ます": "",
    "来る": "来て",
    "得る": "得て",
    "見る": "見て",
}
_GODAN = str.maketrans("うくぐすつぬぶむる", "いきぎしちにびみり")
# Before る, these end the stem of an ichidan verb. In any other, a kanji hides the vowel.
_ICHIDAN_STEMS = tuple("いきぎじちにびみりえけげせぜてでねべめれ出着居寝経似")
_OPENS, _CLOSES = "\uff08", "\uff09"


def continuative(clause: str) -> str:
    """A remark in brackets may follow the verb. A clause that ends in no verb stays as it is."""
    end, depth = len(clause), 0
    while end and (depth or clause[end - 1] == _CLOSES):
        end -= 1
        depth += (clause[end] == _CLOSES) - (clause[end] == _OPENS)
    return _verb_changed(clause[:end]) + clause[end:]


def _verb_changed(words: str) -> str:
    for plain, changed in _ENDINGS.items():
        if words.endswith(plain):
            return words.removesuffix(plain) + changed
    if words.endswith("る") and words[:-1].endswith(_ICHIDAN_STEMS):
        return words[:-1]
    return words[:-1] + words[-1:].translate(_GODAN)
