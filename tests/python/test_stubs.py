import ast
import re
import unittest
from pathlib import Path

import tric


def parameters(arguments: ast.arguments) -> object:
    plain, named = ([each.arg for each in part] for part in (arguments.args, arguments.kwonlyargs))
    defaults = [ast.unparse(each) for each in arguments.defaults + arguments.kw_defaults if each]
    return plain, named, defaults


class StubTest(unittest.TestCase):
    """stubtest does not see the parameters of pybind11 functions; their docstrings have them."""

    def check(self, stubs: list[ast.stmt], real: object) -> int:
        count = 0
        for stub in stubs:
            if isinstance(stub, ast.ClassDef):
                count += self.check(stub.body, getattr(real, stub.name))
            elif isinstance(stub, ast.FunctionDef):
                function = getattr(real, stub.name)
                if isinstance(function, property):
                    continue
                signature = re.sub(r"\) ->.*", "): pass", function.__doc__.splitlines()[0])
                [told] = ast.parse("def " + signature).body
                assert isinstance(told, ast.FunctionDef)
                self.assertEqual(parameters(stub.args), parameters(told.args), stub.name)
                count += 1
        return count

    def test_the_stubs_have_the_modules_parameters_and_defaults(self) -> None:
        text = Path(tric.__file__).with_name("_engine.pyi").read_text()
        self.assertGreater(self.check(ast.parse(text).body, tric), 20)

    def test_a_view_has_the_keys_of_its_type(self) -> None:
        self.assertEqual(set(tric.Match().view("south")), set(tric.View.__annotations__))
