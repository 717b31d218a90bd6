import re


def test_the_examples_each_play_a_whole_game(pytestconfig, capsys):
    page = (pytestconfig.rootpath / "docs" / "research.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, {})
    openspiel, pettingzoo = capsys.readouterr().out.splitlines()
    assert "'red'" in openspiel
    assert "'reason'" in pettingzoo
