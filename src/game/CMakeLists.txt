neonhold_module(game USES core content view physics nav flock LIBRARIES neonhold::grab PUBLIC_LIBRARIES EnTT::EnTT)
