"""What a browser gets is smaller than the source, and means the same."""

import json
import subprocess
from pathlib import Path

import pytest

from quickbones.client_files import as_served, client_files, sources

DIFFERENT = """
import { readFileSync } from "node:fs";
import { Linter } from "eslint";
const linter = new Linter();
const PLACES = ["start", "end", "range", "loc", "parent", "tokens", "comments"];
function tree(text) {
  if (linter.verify(text, {}).some(({ fatal }) => fatal)) return Math.random();
  return JSON.stringify(linter.getSourceCode().ast, (key, value) => (PLACES.includes(key) ? undefined : value));
}
const pairs = Object.entries(JSON.parse(readFileSync(0, "utf8")));
console.log(JSON.stringify(pairs.filter(([, [a, b]]) => tree(a) !== tree(b)).map(([name]) => name)));
"""


def test_the_client_is_its_pages_and_languages_and_no_python():
    files = client_files()
    assert {"web/index.html", "web/main.js", "games/loop/web/play.css", "web/languages/en-XA.js"} <= set(files)
    assert not [name for name in files if name.endswith((".py", ".ts", ".po"))]
    assert b"@param" not in files["web/main.js"]


@pytest.mark.sweep
def test_shrinking_changes_no_script(tmp_path):
    """rjsmin drops spaces from a template literal inside another. If this fails, give the inner one a name."""
    (nested := tmp_path / "nested.js").write_text("export const a = `${Math.PI ? `b, c` : 0}`;")
    scripts = [path for path in sources().values() if path.suffix == ".js" and path.name != "boot.js"]
    pairs = {str(path): [path.read_text(encoding="utf-8"), as_served(path).decode()] for path in [*scripts, nested]}
    command = ["node", "--input-type=module", "--eval", DIFFERENT]
    said = subprocess.check_output(command, input=json.dumps(pairs), text=True, cwd=Path(__file__).parents[2])
    assert json.loads(said) == [str(nested)]
