"""Raised and lowered text, such as that in 10³ and H₂O, as plain characters."""

from enum import Enum


class Script(Enum):
    """The value is the sign for text that has no such characters, as in e^(iπ)."""

    LEVEL = ""
    RAISED = "^"
    LOWERED = "_"


_SIGNS = "0123456789+-−–=()"
_AS_THEY_ARE = "°®™©*†‡'’ºª"
_FORMS = {
    Script.RAISED: str.maketrans(
        _SIGNS + "abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW" + _AS_THEY_ARE,
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ" + _AS_THEY_ARE,
    ),
    Script.LOWERED: str.maketrans(_SIGNS + "aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
}


def has_plain_form(text: str, script: Script) -> bool:
    return script is Script.LEVEL or all(ord(each) in _FORMS[script] or each.isspace() for each in text)


def plain_form(text: str, script: Script) -> str:
    if has_plain_form(text, script):
        return text.translate(_FORMS.get(script, {}))
    return f"{script.value}{text}" if len(text) == 1 else f"{script.value}({text})"
