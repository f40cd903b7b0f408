<?xml version="1.0" encoding="utf-8"?>
{% from "patch-note.html" import patch_note %}
{% set home = settings.base_url ~ game.id %}
<feed xmlns="http://www.w3.org/2005/Atom"{% if subfolder %} xml:lang="{{ language.tag }}"{% endif %}>
<id>{{ home }}/{{ subfolder }}feed.xml</id>
<title>{{ t(ph.LABELLED, label=t(ph.PATCH_NOTES), value=game.name) }}</title>
<author><name>{{ site_title }}</name></author>
<link rel="self" href="{{ home }}/{{ subfolder }}feed.xml"/>
<link href="{{ home }}/{{ subfolder }}changes/"/>
<updated>{{ history | map(attribute="release.updated") | max }}</updated>
{% for note in (history | sort(attribute="release.updated", reverse=true))[:50] %}
<entry>
<id>{{ home }}/{{ note.release.version }}/{{ subfolder }}</id>
<title>{{ t(ph.WITHDRAWN_TITLE, name=game.name, version=ltr(note.release.version)) if note.release.withdrawn else game.name ~ " " ~ ltr(note.release.version) }}</title>
<link href="{{ home }}/{{ subfolder }}changes/#v{{ note.release.version }}"/>
<published>{{ note.release.listed_on }}T00:00:00Z</published>
<updated>{{ note.release.updated }}</updated>
<content type="html">{{ patch_note(note) | forceescape }}</content>
</entry>
{% endfor %}
</feed>
