- id: rulesc-check
  name: Check the game rules
  description: Fails on any error in the rules, an edited release included.
  entry: rulesc check
  language: python
  # A change to one file can break those that extend it, and a deleted file matches no pattern.
  pass_filenames: false
  always_run: true

- id: rulesc-site
  name: Check that the site is up to date
  description: Fails if rulesc build would change the site, or if a built file is not added.
  entry: python -P -m rulesc.cli.site_hook
  language: python
  pass_filenames: false
  always_run: true
