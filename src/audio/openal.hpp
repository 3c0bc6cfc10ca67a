#pragma once

#define AL_ALEXT_PROTOTYPES  // OpenAL Soft exports its extensions.
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>
