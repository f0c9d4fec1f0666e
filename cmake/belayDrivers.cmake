# What the probe library links, for this build and for those that use the installed package.
find_package(PkgConfig REQUIRED)
pkg_check_modules(belay_drivers REQUIRED IMPORTED_TARGET libmongoc-1.0>=1.21 libpq libssl libcrypto)
