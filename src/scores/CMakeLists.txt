neonhold_module(scores USES core content view replay
                LIBRARIES httplib::httplib ICU::i18n ICU::uc nlohmann_json::nlohmann_json OpenSSL::Crypto SQLiteCpp)
# These flags halve their compile time, and rule out the precompiled headers.
set_source_files_properties(http.cpp wire.cpp PROPERTIES COMPILE_OPTIONS "-O1;-g0" SKIP_PRECOMPILE_HEADERS ON)
