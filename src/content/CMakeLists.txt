neonhold_module(content USES core LIBRARIES tomlplusplus::tomlplusplus Jolt::Jolt PNG::png)
