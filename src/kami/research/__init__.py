"""What the OpenSpiel and PettingZoo adapters share: a game as numbers of a fixed size."""


def missing_extra(adapter: str) -> ModuleNotFoundError:
    return ModuleNotFoundError(
        f"{adapter} needs the extra kami[research]. "
        'In the project\'s folder, run: pip install ".[research]"'
    )
