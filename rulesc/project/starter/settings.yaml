# yaml-language-server: $schema=../schemas/settings.schema.json
# Settings for the whole site. To use one, delete the "# " before it.

# title: Our games
# base_url: https://example.com/rules/
# logo: logo.svg
# accent: "#7a3e9d"
