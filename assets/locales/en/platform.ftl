## Starting

start-message = { $product }: { $cause }
start-bad-game = cannot open { $file }: { $cause }
start-game-with-options = a saved game opens on the board, under its own rules: leave out --tab and --rules
start-failed-windows =
    cannot open the window: { $cause }

    It needs OpenGL 2.0 or later, which comes with the graphics driver: update that through Windows Update, or from the maker's site. On an ARM computer, install the “OpenCL, OpenGL, and Vulkan Compatibility Pack” from the Microsoft Store. In a virtual machine, turn on 3D acceleration.

    The commands work without it: see quarto-lab --help
start-failed-macos =
    cannot open the window: { $cause }

    It needs macOS 11 or later, and must be started from the Mac's own screen, not over SSH. A virtual machine may have no OpenGL.

    The commands work without it: see quarto-lab --help

## Help

help-value-position-or-file = POSITION|FILE
