neonhold_module(xr USES core view settings gpu render input LIBRARIES OpenXR::loader)
