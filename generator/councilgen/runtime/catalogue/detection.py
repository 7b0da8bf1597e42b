"""Telling which of the catalogue's languages a question is in."""

from __future__ import annotations

import re

# Code, paths and acronyms, which are in no language.
_CODE = re.compile(r"```.*?```|`[^`\n]*`|\S+[/\\]\S+|\b[A-Z]{2,}\b", re.DOTALL)
_MOST_READ = 2_000  # characters
# Frequent words. One that several languages share counts for each of them.
_COMMON = {
    "en": "the and or of to is are we our should shall would what which how why this that with for it be not do does "
    "can a in on i my you from have has if before after no so was will as an",
    "de": "der die das den dem des und oder ist sind wir uns unser unsere unseren soll sollen sollte sollten ich "
    "nicht mit für auf ein eine einen wie was welche welches warum zu zum zur vor nach bei von im am in es sich wenn "
    "jetzt noch kann können werden wird dieser diese dieses so an",
    "es": "el la los las y o u de del que qué es son un una para por con en no se al debemos deberíamos debería debo "
    "cuál cómo nuestro nuestra este esta antes ahora si más lo a hay usar",
    "fr": "le la les et ou de du des que qui est sont un une pour par avec en ne pas nous notre nos devons devrions "
    "faut il doit on quel quelle comment pourquoi ce cette avant dans sur au aux je si à",
    "pt": "o a os as e ou de do da dos das que é são um uma para por com em no na não se ao devemos deveríamos devo "
    "qual como nosso nossa este esta isso antes agora mais usar",
}
# Those of neighbouring languages that the catalogue lacks, so that a question in one is not taken for its neighbour.
_OTHERS = (
    "il lo gli e è di che per non con una un la le o a della dobbiamo dovremmo prima questo usare sono",
    "de het een en of is we wij moeten niet van voor op met dat die te naar onze in",
    "och og eller är er vi ska skal inte ikke att det en ett på för med som til till",
)
_LETTERS = {"de": "[äöß]", "es": "[¿¡ñ]", "fr": "[œêèùî]", "pt": "[ãõ]"}


def language_of(question: str) -> str:
    """The question's language, or nothing where its words do not show one that the catalogue has."""
    text = _CODE.sub(" ", question[:_MOST_READ]).lower()
    latin = re.findall(r"[a-zà-ÿœß]+", text)
    kana, han = (len(re.findall(script, text)) for script in ("[\u3040-\u30ff]", "[\u4e00-\u9fff]"))
    words = set(latin)
    scores = {tag: len(words.intersection(common.split())) for tag, common in _COMMON.items()}
    if kana + han > 2 * max(scores.values()):
        return "ja" if kana else "zh"
    if len(re.findall(r"[^\W\d_\x00-\u024f]", text)) > len("".join(latin)):
        return ""  # another script
    for tag, letters in _LETTERS.items():
        scores[tag] += bool(scores[tag] and re.search(letters, text))
    best, *rest = sorted(scores, key=scores.__getitem__, reverse=True)
    rivals = [scores[rest[0]], *(len(words.intersection(other.split())) for other in _OTHERS)]
    is_chance = (
        best != "en" and scores[best] == 1 and all(len(w) < 4 for w in words & set(_COMMON[best].split()))
    )
    return best if scores[best] > max(rivals) and not is_chance else ""
