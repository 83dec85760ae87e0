"""Prices, from the offline table of genai-prices."""

from functools import lru_cache

from judgekit.core.usage import Usage


@lru_cache(maxsize=4096)
def _rates(provider: str, model: str, size: int) -> tuple[float, ...] | None:
    """Dollars for a prompt of `size` tokens, then for one token more of each kind.

    Asking genai-prices for every reply would add a fifth to a judgement's CPU time. Prices are
    linear within a tier, and tiers start at whole thousands of input tokens.
    """
    import genai_prices

    def price(size: int = size, output: int = 0, read: int = 0, write: int = 0) -> float:
        usage = genai_prices.Usage(
            input_tokens=size,
            output_tokens=output,
            cache_read_tokens=read,
            cache_write_tokens=write,
        )
        return float(genai_prices.calc_price(usage, model, provider_id=provider).total_price)

    try:
        base = price()
    except LookupError:
        return None
    others = price(output=1), price(read=1), price(write=1)
    return base, base - price(size - 1), *(other - base for other in others)


def priced(
    provider: str, model: str, tokens: int, output: int, read: int = 0, write: int = 0
) -> Usage:
    """One request's usage. `tokens` is all its input, including cache reads and writes."""
    size = max(1, -(-tokens // 1000)) * 1000
    cost: float | None = None
    if provider == "ollama":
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
