import json

import rulesc


def test_json_has_the_contracts_keys(shipped):
    report = json.loads(shipped.run("diff", "1.0.0", "1.1.0", "--format", "json").stdout)
    assert (report["old"], report["new"], report["required_bump"]) == ("1.0.0", "1.1.0", "minor")
    assert [(c["id"], c["bump"]) for c in report["changes"]] == [
        ("balance", "minor"),
        ("amount", "minor"),
        ("notes", "none"),
    ]
    assert report == rulesc.diff_rules("1.0.0", "1.1.0")


def test_rewards_at_38_39_and_40_percent_pay_the_same(shipped):
    for percent in (39, 40):
        shipped.draft("1.0.1", f"balance: {{reward_percent: {percent}}}", "1.0.0", game="wheel")
        report = shipped.run("diff", "latest", "1.0.1").stdout
        assert "players will notice nothing" in report
        assert report.endswith("Required bump: patch. 1.0.1 gives it.\n")


def test_files_compare_in_either_direction_without_git(shipped):
    shipped.write("try.yaml", shipped.read("rules/wheel/1.0.0.yaml"))
    shipped.run("diff", "1.0.0", "try.yaml", "--exit-code")
    shipped.run("diff", "1.1.0", "try.yaml", "--exit-code", status=1)
    result = shipped.spawn("diff", "1.1.0", "1.0.0", env={"PATH": ""})
    assert (result.returncode, "Penalties use 200% (was 180%)." in result.stdout) == (0, True)


def test_too_small_a_number_is_named(shipped):
    shipped.draft("1.0.1", "coins: {starting: 5}", "1.0.0", game="wheel")
    assert "too small: use 1.2.0" in shipped.run("diff", "1.0.0", "1.0.1").stdout


def test_a_missing_version_lists_those_that_exist(shipped):
    assert "1.1.0 and 1.0.0" in shipped.run("diff", "1.0.0", "3.0.0", status=2).stderr
    shipped.run("diff", "1.0.0", status=2)


def test_hostile_names_stay_text(studio):
    studio.draft("1.0.0")
    studio.draft("1.1.0", r'name: "<b> @team [x](y) a|b \e[31m\n::error::x"', "1.0.0")
    markdown = studio.run("diff", "1.0.0", "1.1.0", "--format", "markdown").stdout
    assert r"\<b\> @&#8203;team \[x\](y) a\|b \\x1b\[31m ::error::x" in markdown
    assert "\x1b" not in studio.run("diff", "1.0.0", "1.1.0").stdout


def test_the_impact_of_a_new_variant_is_beside_the_standard_rules(shipped):
    variant = "variants: {poor: {name: Poor, set: {coins: {starting: 20}}}}"
    shipped.draft("1.2.0", f"players: {{max: 2}}\n{variant}", extends="1.0.0", game="wheel")
    said = shipped.run("diff", "--impact").stdout
    assert "going broke rises" in said.split("The variant poor, beside the standard rules")[1]
