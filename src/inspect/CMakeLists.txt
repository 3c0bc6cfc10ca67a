neonhold_module(inspect USES core content view physics nav game LIBRARIES PNG::png)
