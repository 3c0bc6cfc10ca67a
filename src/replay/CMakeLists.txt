neonhold_module(replay USES core content view game LIBRARIES OpenSSL::Crypto SDL3::SDL3 zstd::libzstd_shared)
