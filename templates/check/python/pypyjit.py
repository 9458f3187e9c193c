"""AtCoder has PyPy, whose solutions tune its compiler. That changes no answer."""


def set_param(*_settings: object, **_named: object) -> None:
    pass
