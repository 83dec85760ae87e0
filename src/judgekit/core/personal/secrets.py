"""Passwords, API keys, private keys and connection strings."""

import re
from collections.abc import Iterator
from functools import cache

from judgekit.core.personal.finding import Finding, lead

_PLACEHOLDER = re.compile(
    r"your|xxx|\*\*\*|•|\.\.\.|placeholder|change_?me|redacted|example|_here|-here|^[<\[{$%]"
    r"|^(?:my_?)?(?:password|passwd|pass|pwd|secret)$"
    r"|^(?:string|text|required|optional|hidden|incorrect|invalid|expired|none|null)$",
    re.IGNORECASE,
)
_CODE = re.compile(
    r"[A-Za-z_][\w.]*[(\[]|[A-Z_]+$|[a-z_]+(?:[._][a-z_]+)+$|\w+://|www\.|~?/\w"
    r"|[a-z_.]+\.[A-Z_]+$|[a-z]+(?:_p|P)assword\d?$"  # a setting, or a variable
)

_TOKEN = re.compile(r"[A-Za-z0-9][A-Za-z0-9_+/.:-]{19,}+=*+")
#: Only this many characters of a token are matched, as some patterns take quadratic time.
_TOKEN_HEAD = 300
#: The detectors of detect-secrets that know a key by its shape alone.
_DETECTORS = (
    *("aws.AWSKeyDetector", "discord.DiscordBotTokenDetector", "mailchimp.MailchimpDetector"),
    *("github_token.GitHubTokenDetector", "gitlab_token.GitLabTokenDetector"),
    *("openai.OpenAIDetector", "pypi_token.PypiTokenDetector", "sendgrid.SendGridDetector"),
    *("slack.SlackDetector", "square_oauth.SquareOAuthDetector", "stripe.StripeDetector"),
    *("jwt.JwtTokenDetector", "telegram_token.TelegramBotTokenDetector"),
)
#: Prefixes that detect-secrets does not know.
_PREFIXED = re.compile(r"(?:sk[-_]|xai-|gsk_|hf_|AIza|github_pat_|npm_|whsec_)[\w-]{20}")
_KEY_WORDS = re.compile(
    r"(?:(?:api|access|secret|auth|account|private)[\s_-]?(?:key|token)|secret|bearer|token)"
    r"(?:\W+(?:is|was))?\W*$"
)
_RANDOM = re.compile(r"[A-Za-z]\d|\d[A-Za-z]")
#: How often letters and digits must meet in a value for it to look drawn at random.
_RANDOM_MEETINGS = 3

_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
    r"(?:(?:\s++[\w-]{1,20}: \S{1,80})*+(?:\s*+[A-Za-z0-9+/=]{16,}+)++"
    r"(?:[\sA-Za-z0-9+/=]{0,80}-----END [A-Z0-9 ]{0,40}-----)?|(?=\s*+\Z))"
)
_CONNECTION = re.compile(
    r"(?<![A-Za-z0-9+])[A-Za-z][A-Za-z0-9+]{1,30}://(?P<user>[^\s:/@]{0,100}+)"
    r":(?P<password>[^\s/]{1,200})@[^\s\"'`<>)]*[^\s\"'`<>).,]"
)
#: A host with no domain, such as `localhost` or a container's name.
_OWN_MACHINE = re.compile(r"@(?:[\w-]+|127\.0\.0\.1)(?:[:/]|$)")
_PASSWORD = re.compile(
    r"""(?: pass(?:word|wd|code|phrase|wort) | (?<![a-z]) (?:pwd?|(?P<pin>pin)) ) (?![a-z])
        (?: [ ](?:for|of|on|to|has|have|been|was|code|number) (?:[ ][\w'@.-]{1,40}){0,4}? )??
        ["'*`]{0,3} (?: [ ]{0,3}[:=] | [ ](?:is|was|to)(?:[ ]now|[ ]set[ ]to)?:?(?=\s) )
        [\s*]{0,8}+
        (?: (?P<quote>["'`“]) (?P<quoted>[^"'`”\n]{4,100}) ["'`”] | (?P<bare>[^\s;"'`]{4,100}) )""",
    re.IGNORECASE | re.VERBOSE,
)
_SHORTEST_PASSWORD = 6
_NOT_A_WORD = re.compile(r"\d|[!@#$%^&*+?_].")
_DESCRIPTION = re.compile(r"\d{1,3}\+?-(?:\d{1,3}|[a-z]+)$|(?:bcrypt|argon2|sha|pbkdf2|aes)", re.I)


def keys(text: str) -> Iterator[Finding]:
    """API keys and tokens: those of a known shape, and random ones that are called a key."""
    for token in _TOKEN.finditer(text):
        value = token[0].rstrip(".:")
        head = value[:_TOKEN_HEAD]
        is_random = len(_RANDOM.findall(head)) >= _RANDOM_MEETINGS and "://" not in head
        is_named = _PREFIXED.match(head) or _KEY_WORDS.search(lead(text, token.start()))
        # A long random key holds "xxx" now and then, which must not make it a placeholder.
        if not is_random and _PLACEHOLDER.search(head):
            continue
        if (is_random and is_named) or any(shape.search(head) for shape in _shapes()):
            yield Finding(token.start(), token.start() + len(value), "api_key")


def private_keys(text: str) -> Iterator[Finding]:
    """Keys in PEM form. A header that ends the text counts, as a stream's key would follow it."""
    return (Finding(*match.span(), "private_key") for match in _PRIVATE_KEY.finditer(text))


def connection_strings(text: str) -> Iterator[Finding]:
    """URLs that hold a password."""
    for match in _CONNECTION.finditer(text) if "://" in text else ():
        is_default = match["password"] == match["user"] and _OWN_MACHINE.search(match[0])
        if not (is_default or _PLACEHOLDER.search(match["password"])):
            yield Finding(*match.span(), "connection_string")


def passwords(text: str) -> Iterator[Finding]:
    """What is given as a password, if it is quoted or is no ordinary word."""
    for match in _PASSWORD.finditer(text):
        group = "quoted" if match["quoted"] else "bare"
        value = match["quoted"] or match["bare"].rstrip(".,:)*")
        if match["pin"]:
            is_secret = value.isdigit()
        elif match["quoted"]:
            is_secret = " " not in value or "phrase" in match[0].lower()
        else:
            is_secret = len(value) >= _SHORTEST_PASSWORD and bool(_NOT_A_WORD.search(value))
        is_other = _PLACEHOLDER.search(value) or _CODE.match(value) or _DESCRIPTION.match(value)
        if is_secret and not is_other:
            yield Finding(match.start(group), match.start(group) + len(value), "password")


@cache
def _shapes() -> list[re.Pattern[str]]:
    from pkgutil import resolve_name

    detectors = (resolve_name(f"detect_secrets.plugins.{name}") for name in _DETECTORS)
    return [shape for detector in detectors for shape in detector.denylist]
