neonhold_module(game USES core content view physics nav flock PUBLIC_LIBRARIES EnTT::EnTT)
