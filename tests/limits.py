"""Rate limits as servers enforce them. Each gives `None` to accept, or the exact time to wait."""

from collections import deque


def bucket(rate, burst):
    tokens, last = burst, None

    def admit(now):
        nonlocal tokens, last
        tokens, last = min(burst, tokens + (now - (now if last is None else last)) * rate), now
        if tokens < 1:
            return (1 - tokens) / rate
        tokens -= 1
        return None

    return admit


def fixed_window(rate, seconds):
    window = used = 0

    def admit(now):
        nonlocal window, used
        if now // seconds != window:
            window, used = now // seconds, 0
        used += 1
        return None if used <= rate * seconds else seconds - now % seconds

    return admit


def sliding_window(rate, seconds):
    times = deque()

    def admit(now):
        while times and times[0] <= now - seconds:
            times.popleft()
        if len(times) >= rate * seconds:
            return times[0] + seconds - now
        times.append(now)
        return None

    return admit
