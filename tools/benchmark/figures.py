"""Printing a measurement beside its goal."""

missed = []


def percentile(values, share=0.95):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report(name, value, unit, at_most=None, at_least=None):
    goal = ""
    if at_most is not None or at_least is not None:
        met = value <= at_most if at_least is None else value >= at_least
        bound = f"at most {at_most:,}" if at_least is None else f"at least {at_least:,}"
        goal = f"  ({bound}: {'met' if met else 'MISSED'})"
        if not met:
            missed.append(name)
    shown = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    print(f"  {name:<66}{shown:>9} {unit}{goal}", flush=True)
