neonhold_module(audio USES core content view LIBRARIES OpenAL::OpenAL)
