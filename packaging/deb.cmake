# CPack's settings for the .deb. scripts/package gives the staged files, the version and the maintainer.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME belay)
set(CPACK_PACKAGE_FILE_NAME belay)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "judge, plan and apply upgrades of databases on Kubernetes")
set(CPACK_PACKAGE_DESCRIPTION "belay says what a release will do to the databases that you run on
Kubernetes before it is applied, plans a safe upgrade, and applies it.
It works from manifests, charts and clusters, and also runs as a plugin of
kubectl.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, git")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libmongoc-dev, libpq-dev, libssl-dev")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
