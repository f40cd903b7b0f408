# yaml-language-server: $schema=../../schemas/rules.schema.json
# W.W.B was designed by Richard Hutnik. The game is his; the wording here is ours.
format: 1
version: 1.0.0
name: W.W.B
title: W.W.B Rulebook
players: {min: 2, max: 2}

dice:
  die: {faces: [0, 0, 0, 0, 0, 5]}

board: {shape: track, size: 100}

play:
  first: {die: die, needs: [5]}
  turn:
    - roll:
        die: die
        needs: [5]
        then:
          - move: 1
          - roll: {die: die, needs: [5], else: [go_to: start]}
  collision: both_to_start

variants:
  longer-game:
    name: Longer game
    text: >-
      Extend the deck with cards numbered from 101 up to {board.size}, which you make yourself
      to match the others. Shuffle and lay out all {board.total} as usual. The route now runs
      from Start through every number up to {board.size}, and only then to Finish.
    set:
      board: {size: 1000}
  identical-pieces:
    name: Identical pieces
    text: >-
      Play with two pieces of the same shape and color. Move your opponent's piece by mistake,
      and both pieces return to Start and the game begins again.
  match-play:
    name: Match play
    text: >-
      Play a series of games, shuffling and laying out the cards afresh for each. The match goes
      to whoever first wins {play.wins_needed} games. If you also use identical pieces, a mistake
      that restarts a game wipes out both players' wins, and the whole match restarts.
    set:
      play: {wins_needed: 2}

page:
  contents: true
  sections:
    - heading: Number of Players for Game
      text: W.W.B is a game for {players.max} players, designed by Richard Hutnik.
    - heading: Objective
      text: Get your piece to the Finish card before your opponent does.
    - heading: Equipment Used
      text: |
        - One piece for each player, told apart by color or shape.
        - Two six-sided dice, one for each player. Each has a 5 on one face and nothing on the rest.
        - {board.total} cards: a Start card, a Finish card, and one for each number from 1 to {board.size}.

        The cards are the spaces, and pieces travel along them in this order:
      show: track
    - heading: Game Setup
      text: |
        1. Shuffle all {board.total} cards, Start and Finish among them, and spread them out face up, so that every number and word can be read.
        2. Find the Start card. Both pieces begin there.
        3. Both players roll. Whoever alone gets a {play.first.needs} goes first; if both do, or neither does, both roll again.
    - heading: Rules of Play
      text: |
        A turn is one roll or two. The first roll can carry you one card further along the
        sequence: from Start to 1, from 1 to 2, and at last from {board.size} to Finish. If it
        does, a second roll decides whether you keep your new place or lose all your progress.

        The cards lie in no order, so you must search the table for the one that comes next.
      show: turn
    - heading: How the Game Ends
      text: Play stops as soon as a piece arrives on the Finish card, and its owner is the winner.
    - heading: Variant Rules
      show: variants
