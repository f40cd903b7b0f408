<?xml version="1.0" encoding="utf-8"?>
{% from "patch-note.html" import patch_note %}
{% set home = settings.base_url ~ game.id %}
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ home }}/feed.xml</id>
<title>Patch notes: {{ game.name }}</title>
<author><name>{{ settings.title }}</name></author>
<link rel="self" href="{{ home }}/feed.xml"/>
<link href="{{ home }}/changes/"/>
<updated>{{ history | map(attribute="release.updated") | max }}</updated>
{% for note in (history | sort(attribute="release.updated", reverse=true))[:50] %}
<entry>
<id>{{ home }}/{{ note.release.version }}/</id>
<title>{{ game.name }} {{ note.release.version }}{{ " (withdrawn)" if note.release.withdrawn else "" }}</title>
<link href="{{ home }}/changes/#v{{ note.release.version }}"/>
<published>{{ note.release.date }}T00:00:00Z</published>
<updated>{{ note.release.updated }}</updated>
<content type="html">{{ patch_note(note) | forceescape }}</content>
</entry>
{% endfor %}
</feed>
