"""Prices, from the offline table of genai-prices."""

from functools import cache, lru_cache

from judgekit.core.usage import Usage

#: US dollars for a million input tokens, and for a million output tokens.
Price = tuple[float, float]

_MILLION = 1_000_000
_TIER_STEP = 1000
#: instructor's and LiteLLM's names for a provider, where the table has another.
_SELLERS = {"bedrock": "aws", "gemini": "google", "vertex_ai": "google"}


@lru_cache(maxsize=4096)
def _rates(provider: str, model: str, size: int) -> tuple[float, ...] | None:
    """Dollars for a prompt of `size` tokens, then for one token more of each kind.

    Asking genai-prices for every reply would add a fifth to a judgement's CPU time. Prices are
    linear within a tier, and tiers start at whole thousands of input tokens.
    """
    import genai_prices

    seller = _SELLERS.get(provider, provider)

    def price(size: int = size, output: int = 0, read: int = 0, write: int = 0) -> float:
        usage = genai_prices.Usage(
            input_tokens=size,
            output_tokens=output,
            cache_read_tokens=read,
            cache_write_tokens=write,
        )
        return float(genai_prices.calc_price(usage, model, provider_id=seller).total_price)

    try:
        base = price()
    except LookupError:
        return None
    others = price(output=1), price(read=1), price(write=1)
    return base, base - price(size - 1), *(other - base for other in others)


@cache
def load_prices() -> None:
    """Read the table. That is slow enough to stall an event loop, so call it in a thread."""
    _rates("openai", "gpt-6-luna", _TIER_STEP)  # any model that it knows will do


def bills_cache_writes(provider: str, model: str) -> bool:
    """Whether a token that is written to the provider's prompt cache costs more than another."""
    rates = _rates(provider, model, _TIER_STEP)
    return rates is not None and rates[-1] > 0


def priced(
    provider: str,
    model: str,
    tokens: int,
    output: int,
    read: int = 0,
    write: int = 0,
    *,
    price: Price | None = None,
) -> Usage:
    """One request's usage. `tokens` is all its input, including cache reads and writes."""
    # A prompt of exactly a tier's size is in that tier at some providers, and under it at others.
    size = tokens - tokens % _TIER_STEP + _TIER_STEP // 2 if tokens % _TIER_STEP else tokens
    cost: float | None = None
    if price is not None:
        if tokens or not any(price):
            cost = (tokens * price[0] + output * price[1]) / _MILLION
    elif provider == "ollama":
        cost = 0.0
    elif tokens and (rates := _rates(provider, model, size)):  # no tokens: usage was not reported
        counts = 1, tokens - size, output, read, write
        cost = round(sum(r * n for r, n in zip(rates, counts, strict=True)), 12)
    return Usage(
        requests=1, input_tokens=tokens, cached_tokens=read, output_tokens=output, cost=cost
    )


def discounted(usage: Usage) -> Usage:
    """`usage` at the price of the providers' Batch APIs, which is half."""
    return usage.model_copy(update={"cost": usage.cost and usage.cost / 2})
