neonhold_module(replay USES core content view settings game LIBRARIES OpenSSL::Crypto zstd::libzstd_shared)
