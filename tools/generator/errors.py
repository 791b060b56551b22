"""The generator's one kind of failure."""


class RegistryError(Exception):
    """The registry holds something that the generator does not understand."""
