# yaml-language-server: $schema=../schemas/settings.schema.json
title: Game rules
default_game: wheel
languages: [de, ja]
