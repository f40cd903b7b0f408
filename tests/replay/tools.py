from rulesc.replay.runner import Runner


def first_difference(game, replay):
    return Runner(game, replay["players"]).first_difference(replay)
