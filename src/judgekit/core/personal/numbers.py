"""Cards, bank accounts, national ids and phone numbers."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

import phonenumbers
from stdnum import iban, luhn, numdb

from judgekit.core.personal.finding import Finding, lead

# A number is not the tail of a code, a path or a decimal fraction. It may be a cell of a CSV row.
_START = r"(?<![A-Za-z0-9_#])(?<![A-Za-z0-9]-)(?<!\d[./])(?<!\b0,)"
_END = r"(?![A-Za-z0-9_]|-[A-Za-z])"
_GROUPS = re.compile(rf"{_START}\d++(?:[ .-]{{1,2}}\d++)*+")
#: The last words before a number that say that it stands for a thing, not for a person.
_THING = re.compile(
    r"\b(?:order|tracking|invoice|reference|ref|serial|ticket|case|sku|part|isbn|imei|version|build"
    r"|parcel|shipment|booking|confirmation|transaction|timestamp|barcode|model|policy|product"
    r"|test(?:ing)?(?: visa| credit)? card|npi|ndc|lot|batch|rma|sim|ean|upc|format)"
    r"(?:[\W_]+(?:number|no|id|code|is|was))*(?!, )[\W_]*$"
)

_CARD_GROUPS = ((4, 4, 4, 4, 3), (4, 4, 4, 4), (4, 6, 5), (4, 6, 4), (19,), (16,), (15,), (14,))
_ISSUED = re.compile(r"[46]\d{15}(?:\d{3})?|(?:5[0-8]|2[2-7]|35)\d{14}|3[47]\d{13}|3[068]\d{12}")
_CARD_WORDS = re.compile(r"card|visa|amex|debit|credit|payment")
#: In "the card on your order is", the thing is only mentioned. With these words, it is meant.
_THING_IS_MEANT = re.compile(r"test|format|ref|#|\b(?:number|no|id|code)\b")

_IBAN_START = re.compile(r"(?<![A-Za-z0-9])([A-Za-z]{2})\d{2}")
_IBAN_CHARACTERS = {"n": "[0-9]", "a": "[A-Za-z]", "c": "[A-Za-z0-9]"}

#: The module of python-stdnum that checks each id, its shape, and any words that must precede it.
_NATIONAL_IDS = [
    (module, re.compile(f"{_START}(?:{shape}){_END}"), re.compile(words))
    for module, shape, words in (
        ("us.ssn", r"\d{3}-\d\d-\d{4}", ""),
        ("us.ssn", r"\d{3} ?\d\d ?\d{4}", r"ssn|social security"),
        ("us.itin", r"9\d\d-\d\d-\d{4}", ""),
        ("ca.sin", r"\d{3}[ -]?\d{3}[ -]?\d{3}", r"\bsin\b|social insurance"),
        ("gb.nhs", r"\d{3}[ -]?\d{3}[ -]?\d{4}", r"\bnhs\b"),
        ("es.dni", r"\d{8}-?[A-Z]", ""),
        ("es.nie", r"[XYZ]-?\d{7}-?[A-Z]", ""),
        ("it.codicefiscale", r"[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]", ""),
        ("fr.nir", r"[12] ?\d\d ?\d\d ?\d[\dAB] ?\d{3} ?\d{3} ?\d\d", r"s[eé]curit|\bnir\b|insee"),
        ("de.idnr", r"\d\d ?\d{3} ?\d{3} ?\d{3}", r"steuer|\btax\b|idnr"),
        ("nl.bsn", r"\d{9}", r"\bbsn\b|burgerservice"),
        ("pl.pesel", r"\d{11}", r"pesel"),
        ("br.cpf", r"\d{3}\.\d{3}\.\d{3}-\d\d", ""),
        ("cn.ric", r"[1-8]\d{5}(?:19|20)\d{9}[\dX]", ""),
        ("in_.aadhaar", r"\d{4} ?\d{4} ?\d{4}", r"aadhaa?r"),
        # These have no checksum: a British National Insurance number, and a passport's.
        ("", r"[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z] ?\d\d ?\d\d ?\d\d ?[A-D]", ""),
        ("", r"[A-Z]{0,2}\d{6,9}", r"passport(?:\W+(?:number|no|is))*\W*$"),
    )
]

_PHONE = re.compile(rf"{_START}(?<!\+)\+?\(?\d++(?:[ .()/-]{{1,2}}\d++)*+{_END}")
_PHONE_DIGITS = range(9, 16)
_PHONE_GROUPS = 7
_PHONE_WORDS = re.compile(
    r"(?:\b|_|tele|cell)phone|\btel\b|whatsapp|\bfax\b|电话|手机"
    r"|(?:\b(?:his|her|their|my|home|personal|direct|contact|callback)|'s) (?:number|line)"
    # These words have other meanings, so they count only where they lead up to the number.
    r"|\b(?:mobile?|cell|call|ring|text|contact|dial)(?:\W+(?:number|no|is|him|her|me|them))*\W*$"
    r"|\b(?:call|ring|text|reach|contact)(?:ed)?\b[\w .']{0,30}\b(?:at|on)\W*$"
)
_NORTH_AMERICAN = re.compile(r"(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[ .-]\d{4}")
#: Where a mobile number with no country code is looked for.
_REGIONS = ("GB", "FR", "DE", "AU")
#: Dates, IP addresses, readings such as a blood pressure, and round amounts.
_NOT_A_PHONE = re.compile(
    r"\d{4}-\d\d-\d\d|\d\d[./-]\d\d[./-]\d{4}(?!\d)|(?:\d{1,3}\.){3}\d{1,3}$"
    r"|[1-9]\d{1,2}/\d{2,3}\b(?![/-])|[1-9]\d{0,2}(?:[ .]?000){2,}$"
)
_COMPANY_WORDS = re.compile(
    r"\b(?:us(?!,)|our(?! (?:records?|systems?|files?|database|logs?))|hotline|helpline|lifeline"
    r"|support|customer (?:service|care)|reception|switchboard|(?:help)?desk|office|clinic|surgery"
    r"|hospital|pharmacy|store|shop|branch|hotel|restaurant|department|cent(?:er|re)|embassy"
    r"|(?:nurse|advice) line|billing(?! phone)|for help)\b"
)
_COMPANY_FOLLOWS = re.compile(r",? (?:and|for|to reach|to (?:speak|talk) (?:to|with)) (?:our|us)\b")
_PERSON_WORDS = re.compile(
    r"\b(?:him|his|her|me|my|home|personal|private|mobile|cell|patient|customer(?! [sc]))\b"
    r"|(?<!clinic)(?<!store)(?<!shop)(?<!hotel)(?<!pharmacy)(?<!office)(?<!\bit)(?<!here)'s\b"
)
_PUBLIC_LINES = (
    phonenumbers.PhoneNumberType.TOLL_FREE,
    phonenumbers.PhoneNumberType.PREMIUM_RATE,
    phonenumbers.PhoneNumberType.SHARED_COST,
    phonenumbers.PhoneNumberType.UAN,
)


def cards(text: str) -> Iterator[Finding]:
    """Payment cards, also with an expiry date or another number next to them."""
    for run in _GROUPS.finditer(text):
        if len(run[0]) < min(map(sum, _CARD_GROUPS)):
            continue
        words = lead(text, run.start())
        is_called_card, thing = _CARD_WORDS.search(words), _THING.search(words)
        if thing and (not is_called_card or _THING_IS_MEANT.search(thing[0])):
            continue
        groups = list(re.finditer(r"\d+", run[0]))
        sizes = tuple(len(group[0]) for group in groups)
        for first in range(len(groups)):
            for shape in _CARD_GROUPS:
                after = first + len(shape)
                if sizes[first:after] != shape:
                    continue
                # More groups of four make it a tracking number, unless all of them are cards.
                goes_on = 4 in (*sizes[max(first - 1, 0) : first], *sizes[after : after + 1])
                is_list = first % len(shape) == len(sizes) % len(shape) == 0
                number = "".join(group[0] for group in groups[first:after])
                start = run.start() + groups[first].start()
                end = run.start() + groups[after - 1].end()
                if len(shape) == 1 and first and text[start - 1] == ".":  # a decimal fraction
                    continue
                if (is_called_card or is_list or not goes_on) and _is_card(number):
                    yield Finding(start, end, "card")
                    break


def ibans(text: str) -> Iterator[Finding]:
    """International bank account numbers."""
    for start in _IBAN_START.finditer(text):
        shape = _iban_shape(start[1].upper())
        match = shape and shape.match(text, start.end())
        if match and iban.is_valid(start[0] + match[0], check_country=False):
            yield Finding(start.start(), match.end(), "iban")


@cache
def _iban_shape(country: str) -> re.Pattern[str] | None:
    """What follows the check digits. The registry writes four letters and six digits as 4!a6!n."""
    structure = numdb.get("iban").info(country)[0][1].get("bban", "")  # type: ignore[no-untyped-call, unused-ignore]
    parts = re.findall(r"(\d+)!([nac])", structure)
    shape = "".join(f"(?:[ -]?{_IBAN_CHARACTERS[kind]}){{{size}}}" for size, kind in parts)
    return re.compile(f"{shape}(?![A-Za-z0-9])") if parts else None


def national_ids(text: str) -> Iterator[Finding]:
    """The numbers by which states know a person."""
    for module, shape, words in _NATIONAL_IDS:
        for match in shape.finditer(text):
            if not words.search(lead(text, match.start())) or _is_thing(text, match.start()):
                continue
            number = match[0].replace(" ", "")
            if not module or import_module(f"stdnum.{module}").is_valid(number):
                yield Finding(*match.span(), "national_id")


def phones(text: str) -> Iterator[Finding]:
    """People's phone numbers. A toll-free line, or one that is called a company's, is public."""
    for run in _PHONE.finditer(text):
        if len(run[0]) < _PHONE_DIGITS.start or _is_thing(text, run.start()):
            continue
        words = lead(text, run.start())
        is_company = _COMPANY_WORDS.search(words) or _COMPANY_FOLLOWS.match(text, run.end())
        if _NOT_A_PHONE.match(run[0]) or (is_company and not _PERSON_WORDS.search(words)):
            continue
        # Another number may follow after a space, as in "555 0134 24 hours a day".
        ends = [word.end() for word in re.finditer(r"\S+", run[0])][:_PHONE_GROUPS]
        written = [run[0][:end] for end in reversed(ends)]
        possible = [w for w in written if sum(map(str.isdigit, w)) in _PHONE_DIGITS]
        is_called_phone = bool(_PHONE_WORDS.search(words))
        for number in possible:
            if parsed := _parsed(number, is_called_phone, is_whole=number == run[0]):
                if phonenumbers.number_type(parsed) not in _PUBLIC_LINES:
                    yield Finding(run.start(), run.start() + len(number), "phone")
                break
        else:
            if possible and is_called_phone and (run[0] in possible or run[0][0] == "+"):
                yield Finding(run.start(), run.start() + len(possible[0]), "phone")


def _parsed(written: str, is_called_phone: bool, is_whole: bool) -> phonenumbers.PhoneNumber | None:
    """The number, if it is one that can be dialled, and is written or introduced as one."""
    is_plain = written.startswith("+") or _NORTH_AMERICAN.fullmatch(written)
    has_trunk_prefix = written.lstrip("(").startswith("0")
    if not (is_plain or is_called_phone or (is_whole and has_trunk_prefix)):
        return None
    for region in _REGIONS if has_trunk_prefix else ("US",):
        try:
            number = phonenumbers.parse(written, region)
        except phonenumbers.NumberParseException:
            continue
        is_mobile = phonenumbers.number_type(number) == phonenumbers.PhoneNumberType.MOBILE
        is_valid = phonenumbers.is_valid_number(number) or (
            is_whole and written.startswith("+") and phonenumbers.is_possible_number(number)
        )
        if is_valid and (is_plain or is_called_phone or is_mobile):
            return number
    return None


def _is_card(number: str) -> bool:
    return bool(_ISSUED.fullmatch(number) and luhn.is_valid(number))


def _is_thing(text: str, start: int) -> bool:
    return bool(_THING.search(lead(text, start)))
