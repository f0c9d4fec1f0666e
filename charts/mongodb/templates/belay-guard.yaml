{{- /*
Written by `belay guard helm`. Do not edit it: run that command again, or with --check to see whether it is stale.

It renders the operator and its resources as the release will have them, and fails on versions that do not go
together. It reads two values, both optional:

  datastoreVersion: "1.2.0"      the operator, its resources and a pinned init image must all be at this version
  datastoreGuard: {accept: []}   rules to let through, such as version-unknown
*/}}
{{- $tables := fromJson `{
  "unchecked": [
    "the step from what is deployed, since a render cannot see it: use guard job or guard policy",
    "restarts, storage, CRDs and every other rule that is not about versions, gates or images",
    "a feature gate that its profile writes as a rule, not under 'gates'",
    "a version that the resource leaves to the operator, or names through another object",
    "registries, since no --allow-registry was given"
  ],
  "accepted": [],
  "registries": [],
  "requireDigest": false,
  "maxLag": 1,
  "sites": [{"scope":[],"template":"mongodb.yaml","containers":{},"image":{"spec.image":"version"},"version":{"spec.image":"version"}}],
  "operators": {
    "percona-mongodb": {
      "tags": {},
      "digests": {
        "sha256:d8a5b33db1938d42769cb5a87d34a128332a2d0302eaa6d7c860e7c4667ea3b6": "1.15.0",
        "sha256:30c92be499563a97e12e0542d3962c9cb10081f55722305a916eb98a229109c3": "1.16.0",
        "sha256:3fa8fffcf13f67526b0305ff5d048cdd2b5fd5fcb525ddbdf092b9548d93b302": "1.16.0",
        "sha256:3e28da59fbb56b4d7c4f9412203a6638ddf1d7439dcbe84ee71a4dc3bde697d2": "1.16.1",
        "sha256:6326fefd8a2b20316a8a805edc18d577c23e9472046bee82e42e51fbb00efc91": "1.16.1",
        "sha256:9b5c50393f6e639312eef763689455bb061c81e77bbeac39830966855bb457f4": "1.16.2",
        "sha256:ddaad92f1b7fd9fc6666ac4ae77595bf6befe9b39e10bbefb14d025a069f41ea": "1.16.2",
        "sha256:34bfbaa85fa4dcdd1652603cfeab6e1afbd6282fd556d3fb32e94211ecab85c2": "1.17.0",
        "sha256:788168be72386bcf94607ec0fd083f689cc3133227133abb938e628fe651259c": "1.17.0",
        "sha256:cc1ddacfe4af6a6a13c700a1d82c6786a3b1f40343eda4b2392d68c64a7cf4e4": "1.18.0",
        "sha256:cf3f870e8b6e052a1cca017d651ad9091b67ca833dc9a16a7fcacfcfc19df9f6": "1.18.0",
        "sha256:22078e92009503d2089803cc8b1cc21c7d7d510313180cae3b4e1125d1322af3": "1.19.0",
        "sha256:ac62fd793c399811a6fa75a9a452f1d86a5c2f5544b333c153d79c41db17d862": "1.19.0",
        "sha256:27a280b44733db6ccbe0e77cca524c3f1c74d20045c7906517a8349cfc89e7f1": "1.19.1",
        "sha256:e822a948aa69baa6fe414622fab12a9e8d661296d0d7e7c3feef610d92e334b3": "1.19.1",
        "sha256:01da3139b0f7f64a27f3642ca06581ea065a02891b13ce2375d61471011d6dd4": "1.20.0",
        "sha256:26d885398af42d18928f51f070aff770df900eb5ddf46e3e0bc2570720089bb1": "1.20.0",
        "sha256:5a66e497dd1650e5a1123659292fe4c615e0ab5ce7e5d8437bf2101f91b625e1": "1.20.1",
        "sha256:b559cdd349916d806f6b13b4ac43fdbae982298fad2088b649631a356020ee46": "1.20.1",
        "sha256:56bec3f64f64497bc1468ec64dc5ca44a282da4c2666e1a9d0f96a00d329f88f": "1.21.0",
        "sha256:791a27c0df745e1b3531b6bbdba0b4ff67c46a38df62c23bc3203bcf0563e4cb": "1.21.0",
        "sha256:155f6ee71dcfc52ff30ed4e2c4396fc3d3534c83b4794de4d90c79542fbb0e34": "1.21.1",
        "sha256:88926b82a5551c36592d1c83b2e80d3c3560f0809cdb7b5d6648038123b65097": "1.21.1",
        "sha256:76d59626914f4d18eb0c19d8e31d2480f7a358daa3ded777cafb7e3717c7508d": "1.21.2",
        "sha256:b6adecc41de81f69a4faf552aeca31c06411f012378be248ead70a538c8ea365": "1.21.2",
        "sha256:be97aad4c0642bc4e2e5c7c31b4d123d9f6135070682b8fbd6024c7620315e72": "1.22.0",
        "sha256:d4384b3853dc5026cc33de1dfd68ac11aaf5d54f4e84b115e05d7d473f4c6188": "1.22.0",
        "sha256:a358e2b1f9045b9e7cf1283c8f812edb79082cb72e802de16a71bb99eeef111c": "1.23.0",
        "sha256:c912bc013a7474fdfe5b01fe841fa185006ef22e3c13de0d07669e5664973f9f": "1.23.0"
      },
      "releases": ["1.15.0","1.16.0","1.16.1","1.16.2","1.17.0","1.18.0","1.19.0","1.19.1","1.20.0","1.20.1","1.21.0","1.21.1","1.21.2","1.22.0","1.23.0"],
      "refused": {"1.21.0":[{"rule":"known-bad-release","message":"operator 1.21.0 leaks database connections, and its vendor says to avoid it","fix":"Use 1.21.1 or newer"}]},
      "pattern": "(^|/)([^:@]*percona-server-mongodb-operator)(:[^/]*|@[^/]*)?$"
    }
  },
  "datastores": [
    {
      "profile": "percona-mongodb",
      "group": "psmdb.percona.com",
      "kind": "PerconaServerMongoDB",
      "knobs": {
        "resource": {"tags":{},"digests":{},"name":"crVersion","field":"spec.crVersion","isImage":false,"places":[["spec","crVersion"]]},
        "init": {
          "tags": {},
          "digests": {
            "sha256:d8a5b33db1938d42769cb5a87d34a128332a2d0302eaa6d7c860e7c4667ea3b6": "1.15.0",
            "sha256:30c92be499563a97e12e0542d3962c9cb10081f55722305a916eb98a229109c3": "1.16.0",
            "sha256:3fa8fffcf13f67526b0305ff5d048cdd2b5fd5fcb525ddbdf092b9548d93b302": "1.16.0",
            "sha256:3e28da59fbb56b4d7c4f9412203a6638ddf1d7439dcbe84ee71a4dc3bde697d2": "1.16.1",
            "sha256:6326fefd8a2b20316a8a805edc18d577c23e9472046bee82e42e51fbb00efc91": "1.16.1",
            "sha256:9b5c50393f6e639312eef763689455bb061c81e77bbeac39830966855bb457f4": "1.16.2",
            "sha256:ddaad92f1b7fd9fc6666ac4ae77595bf6befe9b39e10bbefb14d025a069f41ea": "1.16.2",
            "sha256:34bfbaa85fa4dcdd1652603cfeab6e1afbd6282fd556d3fb32e94211ecab85c2": "1.17.0",
            "sha256:788168be72386bcf94607ec0fd083f689cc3133227133abb938e628fe651259c": "1.17.0",
            "sha256:cc1ddacfe4af6a6a13c700a1d82c6786a3b1f40343eda4b2392d68c64a7cf4e4": "1.18.0",
            "sha256:cf3f870e8b6e052a1cca017d651ad9091b67ca833dc9a16a7fcacfcfc19df9f6": "1.18.0",
            "sha256:22078e92009503d2089803cc8b1cc21c7d7d510313180cae3b4e1125d1322af3": "1.19.0",
            "sha256:ac62fd793c399811a6fa75a9a452f1d86a5c2f5544b333c153d79c41db17d862": "1.19.0",
            "sha256:27a280b44733db6ccbe0e77cca524c3f1c74d20045c7906517a8349cfc89e7f1": "1.19.1",
            "sha256:e822a948aa69baa6fe414622fab12a9e8d661296d0d7e7c3feef610d92e334b3": "1.19.1",
            "sha256:01da3139b0f7f64a27f3642ca06581ea065a02891b13ce2375d61471011d6dd4": "1.20.0",
            "sha256:26d885398af42d18928f51f070aff770df900eb5ddf46e3e0bc2570720089bb1": "1.20.0",
            "sha256:5a66e497dd1650e5a1123659292fe4c615e0ab5ce7e5d8437bf2101f91b625e1": "1.20.1",
            "sha256:b559cdd349916d806f6b13b4ac43fdbae982298fad2088b649631a356020ee46": "1.20.1",
            "sha256:56bec3f64f64497bc1468ec64dc5ca44a282da4c2666e1a9d0f96a00d329f88f": "1.21.0",
            "sha256:791a27c0df745e1b3531b6bbdba0b4ff67c46a38df62c23bc3203bcf0563e4cb": "1.21.0",
            "sha256:155f6ee71dcfc52ff30ed4e2c4396fc3d3534c83b4794de4d90c79542fbb0e34": "1.21.1",
            "sha256:88926b82a5551c36592d1c83b2e80d3c3560f0809cdb7b5d6648038123b65097": "1.21.1",
            "sha256:76d59626914f4d18eb0c19d8e31d2480f7a358daa3ded777cafb7e3717c7508d": "1.21.2",
            "sha256:b6adecc41de81f69a4faf552aeca31c06411f012378be248ead70a538c8ea365": "1.21.2",
            "sha256:be97aad4c0642bc4e2e5c7c31b4d123d9f6135070682b8fbd6024c7620315e72": "1.22.0",
            "sha256:d4384b3853dc5026cc33de1dfd68ac11aaf5d54f4e84b115e05d7d473f4c6188": "1.22.0",
            "sha256:a358e2b1f9045b9e7cf1283c8f812edb79082cb72e802de16a71bb99eeef111c": "1.23.0",
            "sha256:c912bc013a7474fdfe5b01fe841fa185006ef22e3c13de0d07669e5664973f9f": "1.23.0"
          },
          "name": "init",
          "field": "spec.initImage",
          "isImage": true,
          "places": [["spec","initImage"]]
        },
        "engine": {
          "tags": {},
          "digests": {
            "sha256:059c3c9a0360d6823905e39b52bdcaf76c3929c93408c537f139cee835c2bc0f": "4.4.13-13",
            "sha256:402b5e5b08ac73c74a47c72d002251a086f9ad28b0594fbae5c34757b294ce13": "4.4.16-16",
            "sha256:fe34309f0491f13b4b6b35503f57391e57b1a87d88f6f842b1ca3606ddaf1e14": "4.4.18-18",
            "sha256:daeed5cc326cb6393d0304c247e96eb74f7844e30e2e38df84aa4368371bff81": "4.4.19-19",
            "sha256:87fa059b4b4460cbea9f79687e5cb158c9fc8fe75094fd6816657cef35701813": "4.4.24-23",
            "sha256:3f4849a17236c3849a513f46caa39fbc6da0414f98d27e080fbe0496fa9e86a2": "5.0.7-6",
            "sha256:da3713525d76a354435e1ab8fda12a06407e7eca8b8e72b9ac0163a34c8eb735": "5.0.11-10",
            "sha256:38ced404ec798d78943c234ab4f39ee237f3013095a5cd581978cfdf0fbce2f9": "5.0.14-12",
            "sha256:f0b5a8291d778d7419c20dcf0d1985a0f33770d05e94dba41db8f071957e9929": "5.0.15-13",
            "sha256:56a19362b1082c37eb5e7069d05f7bb281a09c4788101faeea15a50bb8a49e8b": "5.0.20-17",
            "sha256:9d1a440f602318551b9e1003a7f01c6af3e6b3f6a633eed37ed2ad6e7d176b9d": "5.0.20-17",
            "sha256:50873aa99f36319c5590ad2bddf407b4df44728bee86025ccae1bfed9329a0d1": "5.0.26-22",
            "sha256:7f9ac418bcd22fc8fbcf6ddba9aff3142a07ddfdfbe58efd5d55d5f7c9f43aaf": "5.0.28-24",
            "sha256:4fef96a66df35e0ad3c28003970ef3b7fb5ebbcbb61c23172dc3bc8c77cc13a3": "5.0.29-25",
            "sha256:732eb60f2d3750aaf654ada7f52d2869928be885f6b7012666d6777f85411b74": "5.0.29-25",
            "sha256:df46c596e6f7339badec3b36f7f209689c3f31e5391ef714be0701deef555570": "6.0.4-3",
            "sha256:b6f875974c59d8ea0174675c85f41668460233784cbf2cbe7ce5eca212ac5f6a": "6.0.5-4",
            "sha256:5ef8404e200a680a67f0a94599963e17c029ebe5e0045b60b45062bba127c505": "6.0.9-7",
            "sha256:f12dd271d78cf3e70088fea0c420e8c03703457d8a5959b645053546bff94dea": "6.0.15-12",
            "sha256:1497e58e39497d8425ccd053898dc323338d6eb3f0e3c4c223f9d5a468da7931": "6.0.16-13",
            "sha256:7fd1d8f74f71dea6ad423e8e202a0617bdd1e8783f2b5cb071b5281685ce0adf": "6.0.18-15",
            "sha256:d197ce16ab0eed6df25e632b92dea5ce448e549e02028f39b78f5730c2ffef36": "6.0.18-15",
            "sha256:6908b28ced260b762cd38a642c06dd802cbef0a43ab5f22afe7b583b234ebcec": "6.0.19-16",
            "sha256:c8ff08c4b8a96679e2daf4845873fdd4d2c48646b84db19f0c5fe02e8f3808b4": "6.0.19-16",
            "sha256:579d2fdc617ea42ab2be8c2682955b489dbf49ab19771b7a5d9c77da4dd323e7": "6.0.21-18",
            "sha256:b9d2b7e8c4a97b2d20e2aaccfbd183f65f8ccd9f2ea13939515e18e02bc64871": "6.0.21-18",
            "sha256:0254c10fb8c249c108cd0a6e5885dfe76785e8fdd6ceb23ce98854234672e5d6": "6.0.25-20",
            "sha256:0fd4d1ca4da6377450964f225bd1d508730be9c1fca1c36c3bfcc107678d9a50": "6.0.25-20",
            "sha256:2bd82853fd207ecadc8e5cd3ee598db7b9943f6976d9ae2140f5bdc997b0e8bb": "6.0.27-21",
            "sha256:a23e4fa1b956299fb7403eef70082b13b3ecf75e51bba12f674f552508a42d61": "6.0.27-21",
            "sha256:62fbdebb132307ced293ad30eeb597e7f4f7f9bf05ccc222a436c7f2b71d5cbc": "6.0.29-23",
            "sha256:cf9254f6d05f7f64b6295a7d96c6b4591d02e521a68488cb99eb54f9720714c1": "6.0.29-23",
            "sha256:f81d1353d5497c5be36ee525f742d498ee6e1df9aba9502660c50f0fc98743b6": "7.0.8-5",
            "sha256:7f00e19878bd143119772cd5468f1f0f9857dfcd2ae2f814d52ef3fa7cff6899": "7.0.12-7",
            "sha256:052f84ee926ad9b5146f08a7e887820342d65b757a284c2f0ea8e937bb51cd7b": "7.0.14-8",
            "sha256:ed932d4e7231dcb793bf609f781226a8393aa8958b103339f4a503a8f70ed17e": "7.0.14-8",
            "sha256:7bffdf2e71c121e2ab37b4fa7e2f513237abdd65266da384bf8197cee1316917": "7.0.15-9",
            "sha256:fdc4875df82572267445811445ebf517f63e509be54d1a2599fe58e1c525e1d8": "7.0.15-9",
            "sha256:0115a72f5e60d86cb4f4b7eae32118c0910e8c96831e013de12798a1771c4c91": "7.0.18-11",
            "sha256:86c17067f3e233f522612389ed2500231cbb22ce93524c476b9aa8d464d06f0b": "7.0.18-11",
            "sha256:22012034c3e30029b34dda235aa14642377522ba307d742f64d7f69ed6feccf9": "7.0.24-13",
            "sha256:71d5389e91014cf6c486c4d28ee2b3f19f16eb421d9d65b36d70b9f712a43eaa": "7.0.24-13",
            "sha256:6bc8ee24a7e60ec8ef32002165584320b9cc0eb6067a5f304cee6f1ea708f9b3": "7.0.28-15",
            "sha256:d131a4375c3e669f97da6cdf5eef847099c731fd956341345f37e6e6fb68d699": "7.0.28-15",
            "sha256:32bc384e2af367e4261bdf1d2b09211bb210425f292494e5837e5a05f6805768": "7.0.30-16",
            "sha256:d333516c8b912d25b12759ab9c6d27d1ae4567e940f7922bd05c8dc06ae3228b": "7.0.30-16",
            "sha256:2762037db63934fa15e20a1fa03258ccfb457633bac7a02cdfbff594d1639c4b": "7.0.37-20",
            "sha256:392b90cc2e8e67c16bff3885c38819439d7db58ad4a7e734ae8a7cfe24a19a14": "7.0.37-20",
            "sha256:222ccf746ad4ffdfccf41b41edaa0d318d28f663e13c9629f8dad5a5078434e5": "8.0.4-1",
            "sha256:873b201ce3d66d97b1225c26db392c5043a73cc19ee8db6f2dc1b8efd4783bcf": "8.0.4-1",
            "sha256:96cfee2102499aba05e63ca7862102c2b1da1cf9f4eea0cbea3793a07c183925": "8.0.8-3",
            "sha256:e4580ca292f07fd7800e139121aea4b2c1dfa6aa34f3657d25a861883fd3de41": "8.0.8-3",
            "sha256:ab8793879409788b5a19f7e332a3700520e8eeaf4b068ec8cc7d1b680f097307": "8.0.12-4",
            "sha256:d367e225b57783bc2ff8451571c7568dc3b240176cf149a01cc3a7b13fb52a78": "8.0.12-4",
            "sha256:ae6380469f6b73d3517ec4eae7b2f12ff6310dc2deae8e52fe514276c45e9440": "8.0.17-6",
            "sha256:f1170f8bf68d051816cd4d956ca1f6ee9885c6cf0e1e5db5dc00a137af3603ee": "8.0.17-6",
            "sha256:531793543992d2e502d3187b778f8468462dd9cdb16a58fa157fe86626594ede": "8.0.19-7",
            "sha256:779378a9f52cd9e617d0c356053b4b9c97209b0b759aa819300427836f6f2c66": "8.0.19-7",
            "sha256:2515c4680c8945febea98de5333a9a9895e39e2bf7f9ec0f240f04b1fe1dc645": "8.0.26-11",
            "sha256:e258e1faf74fb3d521bb2732d2a05fe3b7318335974ef3ddf33783746f6c084f": "8.0.26-11"
          },
          "name": "mongod",
          "field": "spec.image",
          "isImage": true,
          "places": [["spec","image"]]
        }
      },
      "releases": {
        "1.15.0": {"resources":{"1.15.0":{"init":["1.15"],"derived":"{image}"}},"engines":["4.4.13-13","4.4.16-16","4.4.18-18","4.4.19-19","4.4.24-23","5.0.7-6","5.0.11-10","5.0.14-12","5.0.15-13","5.0.20-17","6.0.4-3","6.0.5-4","6.0.9-7"]},
        "1.16.0": {
          "resources": {"1.15.0":{"init":["1.15","1.16"],"derived":"{head}:1.15.0"},"1.16.0":{"init":["1.16"],"derived":"{image}"},"1.16.1":{"init":["1.16"],"derived":"{head}:1.16.1"},"1.16.2":{"init":["1.16"],"derived":"{head}:1.16.2"}},
          "engines": ["5.0.11-10","5.0.14-12","5.0.15-13","5.0.20-17","5.0.26-22","6.0.4-3","6.0.5-4","6.0.9-7","6.0.15-12","7.0.8-5"]
        },
        "1.16.1": {
          "resources": {"1.15.0":{"init":["1.15","1.16"],"derived":"{head}:1.15.0"},"1.16.0":{"init":["1.16"],"derived":"{head}:1.16.0"},"1.16.1":{"init":["1.16"],"derived":"{image}"},"1.16.2":{"init":["1.16"],"derived":"{head}:1.16.2"}},
          "engines": ["5.0.11-10","5.0.14-12","5.0.15-13","5.0.20-17","5.0.26-22","6.0.4-3","6.0.5-4","6.0.9-7","6.0.15-12","7.0.8-5"]
        },
        "1.16.2": {
          "resources": {"1.15.0":{"init":["1.15","1.16"],"derived":"{head}:1.15.0"},"1.16.0":{"init":["1.16"],"derived":"{head}:1.16.0"},"1.16.1":{"init":["1.16"],"derived":"{head}:1.16.1"},"1.16.2":{"init":["1.16"],"derived":"{image}"}},
          "engines": ["5.0.11-10","5.0.14-12","5.0.15-13","5.0.20-17","5.0.26-22","6.0.4-3","6.0.5-4","6.0.9-7","6.0.15-12","7.0.8-5"]
        },
        "1.17.0": {
          "resources": {"1.16.0":{"init":["1.16","1.17"],"derived":"{head}:1.16.0"},"1.16.1":{"init":["1.16","1.17"],"derived":"{head}:1.16.1"},"1.16.2":{"init":["1.16","1.17"],"derived":"{head}:1.16.2"},"1.17.0":{"init":["1.17"],"derived":"{image}"}},
          "engines": ["5.0.14-12","5.0.15-13","5.0.20-17","5.0.26-22","5.0.28-24","6.0.4-3","6.0.5-4","6.0.9-7","6.0.15-12","6.0.16-13","7.0.8-5","7.0.12-7"]
        },
        "1.18.0": {
          "resources": {"1.17.0":{"init":["1.17","1.18"],"derived":"{head}:1.17.0"},"1.18.0":{"init":["1.18"],"derived":"{image}"}},
          "engines": ["5.0.15-13","5.0.20-17","5.0.26-22","5.0.28-24","5.0.29-25","6.0.5-4","6.0.9-7","6.0.15-12","6.0.16-13","6.0.18-15","7.0.8-5","7.0.12-7","7.0.14-8"]
        },
        "1.19.0": {
          "resources": {"1.18.0":{"init":["1.18","1.19"],"derived":"{head}:1.18.0"},"1.19.0":{"init":["1.19"],"derived":"{image}"},"1.19.1":{"init":["1.19"],"derived":"{head}:1.19.1"}},
          "engines": ["6.0.9-7","6.0.15-12","6.0.16-13","6.0.18-15","6.0.19-16","7.0.8-5","7.0.12-7","7.0.14-8","7.0.15-9","8.0.4-1"]
        },
        "1.19.1": {
          "resources": {"1.18.0":{"init":["1.18","1.19"],"derived":"{head}:1.18.0"},"1.19.0":{"init":["1.19"],"derived":"{head}:1.19.0"},"1.19.1":{"init":["1.19"],"derived":"{image}"}},
          "engines": ["6.0.9-7","6.0.15-12","6.0.16-13","6.0.18-15","6.0.19-16","7.0.8-5","7.0.12-7","7.0.14-8","7.0.15-9","8.0.4-1"]
        },
        "1.20.0": {
          "resources": {"1.19.0":{"init":["1.19","1.20"],"derived":"{head}:1.19.0"},"1.19.1":{"init":["1.19","1.20"],"derived":"{head}:1.19.1"},"1.20.0":{"init":["1.20"],"derived":"{image}"},"1.20.1":{"init":["1.20"],"derived":"{head}:1.20.1"}},
          "engines": ["6.0.15-12","6.0.16-13","6.0.18-15","6.0.19-16","6.0.21-18","7.0.12-7","7.0.14-8","7.0.15-9","7.0.18-11","8.0.4-1","8.0.8-3"]
        },
        "1.20.1": {
          "resources": {"1.19.0":{"init":["1.19","1.20"],"derived":"{head}:1.19.0"},"1.19.1":{"init":["1.19","1.20"],"derived":"{head}:1.19.1"},"1.20.0":{"init":["1.20"],"derived":"{head}:1.20.0"},"1.20.1":{"init":["1.20"],"derived":"{image}"}},
          "engines": ["6.0.15-12","6.0.16-13","6.0.18-15","6.0.19-16","6.0.21-18","7.0.12-7","7.0.14-8","7.0.15-9","7.0.18-11","8.0.4-1","8.0.8-3"]
        },
        "1.21.0": {
          "resources": {
            "1.20.0": {"init":["1.20","1.21"],"derived":"{head}:1.20.0"},
            "1.20.1": {"init":["1.20","1.21"],"derived":"{head}:1.20.1"},
            "1.21.0": {"init":["1.21"],"derived":"{image}"},
            "1.21.1": {"init":["1.21"],"derived":"{head}:1.21.1"},
            "1.21.2": {"init":["1.21"],"derived":"{head}:1.21.2"}
          },
          "engines": ["6.0.16-13","6.0.18-15","6.0.19-16","6.0.21-18","6.0.25-20","7.0.12-7","7.0.14-8","7.0.15-9","7.0.18-11","7.0.24-13","8.0.4-1","8.0.8-3","8.0.12-4"]
        },
        "1.21.1": {
          "resources": {
            "1.20.0": {"init":["1.20","1.21"],"derived":"{head}:1.20.0"},
            "1.20.1": {"init":["1.20","1.21"],"derived":"{head}:1.20.1"},
            "1.21.0": {"init":["1.21"],"derived":"{head}:1.21.0"},
            "1.21.1": {"init":["1.21"],"derived":"{image}"},
            "1.21.2": {"init":["1.21"],"derived":"{head}:1.21.2"}
          },
          "engines": ["6.0.16-13","6.0.18-15","6.0.19-16","6.0.21-18","6.0.25-20","7.0.12-7","7.0.14-8","7.0.15-9","7.0.18-11","7.0.24-13","8.0.4-1","8.0.8-3","8.0.12-4"]
        },
        "1.21.2": {
          "resources": {
            "1.20.0": {"init":["1.20","1.21"],"derived":"{head}:1.20.0"},
            "1.20.1": {"init":["1.20","1.21"],"derived":"{head}:1.20.1"},
            "1.21.0": {"init":["1.21"],"derived":"{head}:1.21.0"},
            "1.21.1": {"init":["1.21"],"derived":"{head}:1.21.1"},
            "1.21.2": {"init":["1.21"],"derived":"{image}"}
          },
          "engines": ["6.0.18-15","6.0.19-16","6.0.21-18","6.0.25-20","6.0.27-21","7.0.14-8","7.0.15-9","7.0.18-11","7.0.24-13","7.0.28-15","8.0.4-1","8.0.8-3","8.0.12-4","8.0.17-6"]
        },
        "1.22.0": {
          "resources": {"1.21.0":{"init":["1.21","1.22"],"derived":"{head}:1.21.0"},"1.21.1":{"init":["1.21","1.22"],"derived":"{head}:1.21.1"},"1.21.2":{"init":["1.21","1.22"],"derived":"{head}:1.21.2"},"1.22.0":{"init":["1.22"],"derived":"{image}"}},
          "engines": ["6.0.18-15","6.0.19-16","6.0.21-18","6.0.25-20","6.0.27-21","7.0.15-9","7.0.18-11","7.0.24-13","7.0.28-15","7.0.30-16","8.0.4-1","8.0.8-3","8.0.12-4","8.0.17-6","8.0.19-7"]
        },
        "1.23.0": {
          "resources": {"1.22.0":{"init":["1.22","1.23"],"derived":"{head}:1.22.0"},"1.23.0":{"init":["1.23"],"derived":"{image}"}},
          "engines": ["6.0.19-16","6.0.21-18","6.0.25-20","6.0.27-21","6.0.29-23","7.0.18-11","7.0.24-13","7.0.28-15","7.0.30-16","7.0.37-20","8.0.8-3","8.0.12-4","8.0.17-6","8.0.19-7","8.0.26-11"]
        }
      },
      "gates": [
        {
          "steps": ["spec","replsets","*","hookScript","script"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","replsets","*","hookScript","configMapRef","name"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","replsets","*","env"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "env and envFrom are ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","replsets","*","envFrom"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "env and envFrom are ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","replsets","*","expose","?","loadBalancerClass"],
          "values": ["several","true","other","false","empty"],
          "versions": ["1.15","1.16","1.17","1.18","1.19"],
          "by": "resource",
          "message": "loadBalancerClass is ignored below crVersion 1.20",
          "fix": "Move operator and crVersion to 1.20 first"
        },
        {
          "steps": ["spec","replsets","*","expose","?","type"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","replsets","*","expose","?","labels"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","replsets","*","expose","?","annotations"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","replsets","*","nonvoting","?","hookScript","script"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","replsets","*","nonvoting","?","hookScript","configMapRef","name"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","replsets","*","hidden","?","hookScript","script"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","replsets","*","hidden","?","hookScript","configMapRef","name"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {"steps":["spec","replsets","*","replsetOverrides"],"values":["several","true","other"],"versions":["1.15","1.16","1.17"],"by":"operator","message":"This field is unknown to operators before 1.18","fix":"Move the operator to 1.18 first"},
        {
          "steps": ["spec","replsets","*","primaryPreferTagSelector"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "This field is unknown to operators before 1.18",
          "fix": "Move the operator to 1.18 first"
        },
        {
          "steps": ["spec","replsets","*","hidden","?","enabled"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20"],
          "by": "operator",
          "message": "Hidden members are unknown to operators before 1.21",
          "fix": "Move the operator to 1.21 first"
        },
        {
          "steps": ["spec","replsets","*","splitHorizons"],
          "values": ["several","true","other"],
          "unless": [{"steps":["spec","tls","mode"],"only":["disabled"]}],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "Below 1.22 the horizons' names are left out of the certificate, so clients cannot verify it",
          "fix": "Move operator and crVersion to 1.22 first, or supply certificates that hold those names"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","hookScript","script"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","hookScript","configMapRef","name"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","env"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "env and envFrom are ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","envFrom"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "env and envFrom are ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","expose","?","loadBalancerClass"],
          "values": ["several","true","other","false","empty"],
          "versions": ["1.15","1.16","1.17","1.18","1.19"],
          "by": "resource",
          "message": "loadBalancerClass is ignored below crVersion 1.20",
          "fix": "Move operator and crVersion to 1.20 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","expose","?","type"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","expose","?","labels"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","expose","?","annotations"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","nonvoting","?","hookScript","script"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","nonvoting","?","hookScript","configMapRef","name"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","hidden","?","hookScript","script"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","hidden","?","hookScript","configMapRef","name"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","replsetOverrides"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "This field is unknown to operators before 1.18",
          "fix": "Move the operator to 1.18 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","primaryPreferTagSelector"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "This field is unknown to operators before 1.18",
          "fix": "Move the operator to 1.18 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","hidden","?","enabled"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20"],
          "by": "operator",
          "message": "Hidden members are unknown to operators before 1.21",
          "fix": "Move the operator to 1.21 first"
        },
        {
          "steps": ["spec","sharding","?","configsvrReplSet","splitHorizons"],
          "values": ["several","true","other"],
          "unless": [{"steps":["spec","tls","mode"],"only":["disabled"]}],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "Below 1.22 the horizons' names are left out of the certificate, so clients cannot verify it",
          "fix": "Move operator and crVersion to 1.22 first, or supply certificates that hold those names"
        },
        {
          "steps": ["spec","replsets","*","arbiter","?","hookScript","script"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","replsets","*","arbiter","?","hookScript","configMapRef","name"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","mongos","hookScript","script"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","mongos","hookScript","configMapRef","name"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "hookScript is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","mongos","env"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "env and envFrom are ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","mongos","envFrom"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "env and envFrom are ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","sharding","?","mongos","expose","loadBalancerClass"],
          "values": ["several","true","other","false","empty"],
          "versions": ["1.15","1.16","1.17","1.18","1.19"],
          "by": "resource",
          "message": "loadBalancerClass is ignored below crVersion 1.20",
          "fix": "Move operator and crVersion to 1.20 first"
        },
        {
          "steps": ["spec","sharding","?","mongos","expose","type"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","sharding","?","mongos","expose","labels"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","sharding","?","mongos","expose","annotations"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17"],
          "by": "operator",
          "message": "expose.type, labels and annotations are unknown to operators before 1.18",
          "fix": "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"
        },
        {
          "steps": ["spec","tls","mode"],
          "values": ["several","true","other"],
          "except": ["preferTLS"],
          "versions": ["1.15"],
          "by": "resource",
          "message": "The TLS settings, ldapSecret and unsafeFlags are ignored below crVersion 1.16",
          "fix": "Move operator and crVersion to 1.16 first"
        },
        {
          "steps": ["spec","secrets","ldapSecret"],
          "values": ["several","true","other"],
          "except": ["preferTLS"],
          "versions": ["1.15"],
          "by": "resource",
          "message": "The TLS settings, ldapSecret and unsafeFlags are ignored below crVersion 1.16",
          "fix": "Move operator and crVersion to 1.16 first"
        },
        {
          "steps": ["spec","unsafeFlags","*"],
          "values": ["several","true","other"],
          "except": ["preferTLS"],
          "versions": ["1.15"],
          "by": "resource",
          "message": "The TLS settings, ldapSecret and unsafeFlags are ignored below crVersion 1.16",
          "fix": "Move operator and crVersion to 1.16 first"
        },
        {
          "steps": ["spec","tls","issuerConf"],
          "values": ["several","true","other","false","empty"],
          "except": ["preferTLS"],
          "versions": ["1.15"],
          "by": "resource",
          "message": "The TLS settings, ldapSecret and unsafeFlags are ignored below crVersion 1.16",
          "fix": "Move operator and crVersion to 1.16 first"
        },
        {
          "steps": ["spec","tls","allowInvalidCertificates"],
          "only": [false],
          "versions": ["1.15"],
          "by": "resource",
          "message": "The TLS settings, ldapSecret and unsafeFlags are ignored below crVersion 1.16",
          "fix": "Move operator and crVersion to 1.16 first"
        },
        {
          "steps": ["spec","allowUnsafeConfigurations"],
          "values": ["several","true","other"],
          "with": {"steps":["spec","tls","mode"],"only":["allowTLS","preferTLS","requireTLS"]},
          "versions": ["1.16","1.17","1.18","1.19","1.20","1.21","1.22","1.23"],
          "by": "resource",
          "message": "allowUnsafeConfigurations turns TLS off, so tls.mode has no effect",
          "fix": "Replace it with the unsafeFlags that you need"
        },
        {
          "steps": ["spec","pmm","?","containerSecurityContext"],
          "values": ["several","true","other","false","empty"],
          "versions": ["1.15","1.16"],
          "by": "resource",
          "message": "pmm.containerSecurityContext is ignored below crVersion 1.17",
          "fix": "Move operator and crVersion to 1.17 first"
        },
        {
          "steps": ["spec","backup","?","pitr","enabled"],
          "values": ["several","true","other"],
          "with": {"steps":["spec","backup","?","storages"],"values":["several"]},
          "versions": ["1.15","1.16","1.17","1.18","1.19"],
          "by": "resource",
          "message": "Below crVersion 1.20, several storages silently switch point-in-time recovery off",
          "fix": "Keep one storage, or move operator and crVersion to 1.20 first"
        },
        {
          "steps": ["spec","backup","?","tasks","*","?","retention"],
          "values": ["several","true","other","false","empty"],
          "except": [false],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20"],
          "by": "resource",
          "message": "logcollector and a task's retention are ignored below crVersion 1.21",
          "fix": "Move operator and crVersion to 1.21 first"
        },
        {
          "steps": ["spec","logcollector","?","enabled"],
          "values": ["several","true","other","false","empty"],
          "except": [false],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20"],
          "by": "resource",
          "message": "logcollector and a task's retention are ignored below crVersion 1.21",
          "fix": "Move operator and crVersion to 1.21 first"
        },
        {
          "steps": ["spec","backup","?","hookScript"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "This setting of a sidecar is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","backup","?","storages","*","minio","caBundle"],
          "values": ["several","true","other","false","empty"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "This setting of a sidecar is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","logcollector","?","env"],
          "values": ["several","true","other"],
          "except": ["0 0 * * *"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "This setting of a sidecar is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","logcollector","?","envFrom"],
          "values": ["several","true","other"],
          "except": ["0 0 * * *"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "This setting of a sidecar is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","logcollector","?","logrotate","configuration"],
          "values": ["several","true","other"],
          "except": ["0 0 * * *"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "This setting of a sidecar is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","logcollector","?","logrotate","extraConfig","name"],
          "values": ["several","true","other"],
          "except": ["0 0 * * *"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "This setting of a sidecar is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","logcollector","?","logrotate","schedule"],
          "values": ["several","true","other"],
          "except": ["0 0 * * *"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "resource",
          "message": "This setting of a sidecar is ignored below crVersion 1.22",
          "fix": "Move operator and crVersion to 1.22 first"
        },
        {
          "steps": ["spec","revisionHistoryLimit"],
          "values": ["several","true","other","false","empty"],
          "except": ["SCRAM-SHA-1"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21","1.22"],
          "by": "resource",
          "message": "This setting is ignored below crVersion 1.23",
          "fix": "Move operator and crVersion to 1.23 first"
        },
        {
          "steps": ["spec","backup","?","livenessProbe"],
          "values": ["several","true","other","false","empty"],
          "except": ["SCRAM-SHA-1"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21","1.22"],
          "by": "resource",
          "message": "This setting is ignored below crVersion 1.23",
          "fix": "Move operator and crVersion to 1.23 first"
        },
        {
          "steps": ["spec","backup","?","readinessProbe"],
          "values": ["several","true","other","false","empty"],
          "except": ["SCRAM-SHA-1"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21","1.22"],
          "by": "resource",
          "message": "This setting is ignored below crVersion 1.23",
          "fix": "Move operator and crVersion to 1.23 first"
        },
        {
          "steps": ["spec","pmm","?","livenessProbe"],
          "values": ["several","true","other","false","empty"],
          "except": ["SCRAM-SHA-1"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21","1.22"],
          "by": "resource",
          "message": "This setting is ignored below crVersion 1.23",
          "fix": "Move operator and crVersion to 1.23 first"
        },
        {
          "steps": ["spec","pmm","?","readinessProbe"],
          "values": ["several","true","other","false","empty"],
          "except": ["SCRAM-SHA-1"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21","1.22"],
          "by": "resource",
          "message": "This setting is ignored below crVersion 1.23",
          "fix": "Move operator and crVersion to 1.23 first"
        },
        {
          "steps": ["spec","pmm","?","authenticationMechanism"],
          "values": ["several","true","other","false","empty"],
          "except": ["SCRAM-SHA-1"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21","1.22"],
          "by": "resource",
          "message": "This setting is ignored below crVersion 1.23",
          "fix": "Move operator and crVersion to 1.23 first"
        },
        {"steps":["spec","users"],"values":["several","true","other"],"versions":["1.15","1.16"],"by":"operator","message":"Operators before 1.17 do not know users","fix":"Move the operator to 1.17 first"},
        {"steps":["spec","roles"],"values":["several","true","other"],"versions":["1.15","1.16","1.17"],"by":"operator","message":"Operators before 1.18 do not know roles and secrets.keyFile","fix":"Move the operator to 1.18 first"},
        {"steps":["spec","secrets","keyFile"],"values":["several","true","other"],"versions":["1.15","1.16","1.17"],"by":"operator","message":"Operators before 1.18 do not know roles and secrets.keyFile","fix":"Move the operator to 1.18 first"},
        {
          "steps": ["spec","backup","?","volumeMounts"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18"],
          "by": "operator",
          "message": "Operators before 1.19 do not know backup.volumeMounts",
          "fix": "Move the operator to 1.19 first"
        },
        {"steps":["spec","backup","?","storages","*","type"],"only":["gcs"],"versions":["1.15","1.16","1.17","1.18","1.19","1.20"],"by":"operator","message":"Operators before 1.21 do not know gcs storages","fix":"Move the operator to 1.21 first"},
        {
          "steps": ["spec","vault"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "operator",
          "message": "Operators before 1.22 do not know vault and minio storage",
          "fix": "Move the operator to 1.22 first"
        },
        {
          "steps": ["spec","backup","?","storages","*","type"],
          "only": ["minio"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "operator",
          "message": "Operators before 1.22 do not know vault and minio storage",
          "fix": "Move the operator to 1.22 first"
        },
        {
          "steps": ["spec","storageScaling","autoscaling","enabled"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "operator",
          "message": "Operators before 1.22 do not know the storageScaling settings",
          "fix": "Move the operator to 1.22 first"
        },
        {
          "steps": ["spec","storageScaling","enableVolumeScaling"],
          "values": ["several","true","other"],
          "unless": [{"steps":["spec","enableVolumeExpansion"],"values":["several","true","other"]}],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21"],
          "by": "operator",
          "message": "Operators before 1.22 do not know the storageScaling settings",
          "fix": "Move the operator to 1.22 first"
        },
        {
          "steps": ["spec","defaultRWConcern"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21","1.22"],
          "by": "operator",
          "message": "Operators before 1.23 do not know defaultRWConcern and search",
          "fix": "Move the operator to 1.23 first"
        },
        {
          "steps": ["spec","search","enabled"],
          "values": ["several","true","other"],
          "versions": ["1.15","1.16","1.17","1.18","1.19","1.20","1.21","1.22"],
          "by": "operator",
          "message": "Operators before 1.23 do not know defaultRWConcern and search",
          "fix": "Move the operator to 1.23 first"
        }
      ],
      "images": [
        ["spec","initImage"],
        ["spec","image"],
        ["spec","backup","?","image"],
        ["spec","pmm","?","image"],
        ["spec","logcollector","?","image"],
        ["spec","replsets","*","sidecars","*","image"],
        ["spec","sharding","?","configsvrReplSet","sidecars","*","image"],
        ["spec","replsets","*","arbiter","?","sidecars","*","image"],
        ["spec","replsets","*","nonvoting","?","sidecars","*","image"],
        ["spec","sharding","?","configsvrReplSet","nonvoting","?","sidecars","*","image"],
        ["spec","replsets","*","hidden","?","sidecars","*","image"],
        ["spec","sharding","?","configsvrReplSet","hidden","?","sidecars","*","image"],
        ["spec","sharding","?","mongos","sidecars","*","image"]
      ]
    }
  ]
}` }}
{{- $run := dict "top" $ "tables" $tables "problems" list }}
{{- include "belay.v1.collect" $run }}
{{- range $run.operators }}{{ include "belay.v1.checkOperator" (set . "run" $run) }}{{ end }}
{{- range $run.datastores }}{{ include "belay.v1.checkDatastore" (set . "run" $run) }}{{ end }}
{{- $accepted := ($.Values.datastoreGuard | default dict).accept | default list }}
{{- $accepted = ternary $accepted (list $accepted) (kindIs "slice" $accepted) }}
{{- $lines := list }}
{{- $rules := list }}
{{- range $run.problems }}
  {{- if not (has .rule (concat $tables.accepted $accepted)) }}
    {{- $lines = append $lines (printf "%s: %s. %s." .rule .message .fix) }}
    {{- $rules = append $rules .rule }}
  {{- end }}
{{- end }}
{{- if $lines }}
  {{- $override := printf "To go ahead all the same, set the value datastoreGuard.accept: --set 'datastoreGuard.accept={%s}'"
                          (concat $accepted $rules | uniq | join ",") }}
  {{- fail (printf "the datastore guard refuses these values:\n  %s\n%s" (uniq $lines | join "\n  ") $override) }}
{{- end }}

{{- /* Takes a list: the operator or datastore, a rule, a message and a fix. */}}
{{- define "belay.v1.refuse" }}
  {{- $item := index . 0 }}
  {{- $place := ternary "" (print $item.namespace "/") (eq $item.namespace $item.run.top.Release.Namespace) }}
  {{- $message := printf "%s %s%s: %s" $item.kind $place $item.name (index . 2) }}
  {{- $problem := dict "rule" (index . 1) "message" $message "fix" (index . 3) }}
  {{- $_ := set $item.run "problems" (append $item.run.problems $problem) }}
{{- end }}

{{- /* `version` and `minor` of the `text` of a knob, empty if it does not tell them; and the values `key` to set. */}}
{{- define "belay.v1.read" }}
  {{- $written := .text }}
  {{- $pinned := "" }}
  {{- if .isImage }}
    {{- $written = regexReplaceAll "@.*" .text "" | regexFind ":[^:/]*$" | trimPrefix ":" }}
    {{- $written = get .table.tags $written | default $written }}
    {{- $pinned = get .table.digests (regexFind "@.*" .text | trimPrefix "@") }}
  {{- end }}
  {{- $form := "^v?([0-9]+(?:[.][0-9]+){0,3})(-[0-9]+)?(-(?:rc|alpha|beta)[^-+]*)?(?:[-+_.].*)?$" }}
  {{- $version := $pinned }}
  {{- $numbers := regexReplaceAll $form $written "${1}" | splitList "." }}
  {{- $isCutShort := and (lt (len $numbers) 3) (hasPrefix (print (join "." $numbers) ".") (trimPrefix "v" $written)) }}
  {{- if and (regexMatch $form $written) (not $isCutShort) }}
    {{- $numbers = slice (concat $numbers (list "0" "0")) 0 (max 3 (len $numbers)) }}
    {{- $version = print (join "." $numbers) (regexReplaceAll $form $written "${2}${3}") }}
  {{- end }}
  {{- $_ := set (set . "version" $version) "minor" (regexFind "^[0-9]+[.][0-9]+" $version) }}
  {{- $_ = set . "key" (get (.item.site.version | default dict) .field | default (print "the value behind " .field)) }}
  {{- if not $version }}
    {{- include "belay.v1.refuse" (list .item "version-unknown" (printf "%q does not tell the version of %s" .text .name)
                                        (printf "Set %s to a version" .key)) }}
  {{- else if and $pinned (ne $pinned $version) }}
    {{- include "belay.v1.refuse" (list .item "digest-mismatch"
          (printf "the tag says %s %s, but the digest, which decides, is that of %s" .name $version $pinned)
          "Move the digest with the tag") }}
  {{- end }}
{{- end }}

{{- /* Holds a knob that has been read to datastoreVersion: one version, or a map of them by profile. */}}
{{- define "belay.v1.checkDeclared" }}
  {{- $declared := .item.run.top.Values.datastoreVersion | default "" }}
  {{- if kindIs "map" $declared }}{{ $declared = get $declared .item.profile | default "" }}{{ end }}
  {{- $declared = toString $declared | trimPrefix "v" }}
  {{- if and $declared (ne $declared .version) (ne $declared .minor) }}
    {{- include "belay.v1.refuse" (list .item "version-undeclared"
          (printf "%s is at %s, but datastoreVersion is %s" .name (.version | default .text) $declared)
          (printf "Set %s to match, or leave datastoreVersion empty until the upgrade is over" .key)) }}
  {{- end }}
{{- end }}

{{- /* Takes a list: the operator or datastore, an image, words for it, and the field that sets it. */}}
{{- define "belay.v1.checkImage" }}
  {{- $item := index . 0 }}
  {{- $image := index . 1 }}
  {{- $key := get ($item.site.image | default dict) (index . 3) | default (print "the value behind " (index . 3)) }}
  {{- $form := print `^((\[[0-9a-fA-F:]+\]|[a-zA-Z0-9][a-zA-Z0-9.-]*)(:\d+)?/)?[a-z0-9]+(([./_]|__|-+)[a-z0-9]+)*`
                     `(:\w[\w.-]{0,127})?(@[a-z][a-z0-9+._-]*:[0-9a-fA-F]{32,})?$` }}
  {{- if not (regexMatch $form $image) }}
    {{- include "belay.v1.refuse" (list $item "image-invalid" (print (index . 2) " is not an image reference, so no pod can start")
                                        (printf "Set %s so that the image reads REPOSITORY:TAG" $key)) }}
  {{- end }}
  {{- $repository := regexReplaceAll ":[^:/]*$" (regexReplaceAll "@.*" $image "") "" }}
  {{- $host := regexFind "^(localhost|[^/]*[.:A-Z][^/]*)/" $repository }}
  {{- $path := trimPrefix $host $repository }}
  {{- if has $host (list "" "index.docker.io/" "registry-1.docker.io/") }}{{ $host = "docker.io/" }}{{ end }}
  {{- if and (eq $host "docker.io/") (not (contains "/" $path)) }}{{ $path = print "library/" $path }}{{ end }}
  {{- $places := list }}
  {{- $isAllowed := empty $item.run.tables.registries }}
  {{- range $item.run.tables.registries }}
    {{- $isAllowed = or $isAllowed (hasPrefix . (print (lower $host) $path "/")) }}
    {{- $places = append $places (trimSuffix "/" .) }}
  {{- end }}
  {{- if not $isAllowed }}
    {{- include "belay.v1.refuse" (list $item "image-unmirrored"
          (printf "%s is pulled from %s, which is not allowed" (index . 2) (trimSuffix "/" $host))
          (printf "Set %s to a copy in %s" $key (join " or " $places))) }}
  {{- end }}
  {{- if and $item.run.tables.requireDigest (not (regexMatch "@." $image)) }}
    {{- include "belay.v1.refuse" (list $item "image-unpinned" (print (index . 2) " has no digest")
                                        (printf "Add one in %s" $key)) }}
  {{- end }}
{{- end }}

{{- define "belay.v1.checkOperator" }}
  {{- $knob := dict "item" . "table" .table "text" .image "isImage" true "name" "the operator" "field" "the operator's image" }}
  {{- include "belay.v1.read" $knob }}
  {{- $_ := set (set (set . "version" $knob.version) "minor" $knob.minor) "key" $knob.key }}
  {{- if and .version (not (has .version .table.releases)) }}
    {{- include "belay.v1.refuse" (list . "version-unknown" (printf "this guard does not know operator %s" .version)
          (printf "Set %s to a release from %s to %s, or write the guard again with a newer catalogue"
                  .key (first .table.releases) (last .table.releases))) }}
  {{- end }}
  {{- range get .table.refused .version | default list }}
    {{- include "belay.v1.refuse" (list $ .rule .message (printf "%s (%s)" .fix $.key)) }}
  {{- end }}
  {{- include "belay.v1.checkDeclared" $knob }}
  {{- include "belay.v1.checkImage" (list . .image .image "the operator's image") }}
{{- end }}

{{- /* Gives the datastore its `operator`, the knobs that it sets, and the operator releases that it may run under. */}}
{{- define "belay.v1.checkDatastore" }}
  {{- $operator := dict "version" "" "minor" "" }}
  {{- range .run.operators }}
    {{- if and (eq .profile $.profile) (or (not $operator.image) (eq .namespace $.namespace)) }}{{ $operator = . }}{{ end }}
  {{- end }}
  {{- $_ := set (set . "operator" $operator) "possible" list }}
  {{- range $role, $table := .table.knobs }}
    {{- range $table.places }}
      {{- $search := dict "root" $.object "steps" . }}
      {{- include "belay.v1.find" $search }}
      {{- range $search.found }}
        {{- if and .value (not (kindIs "map" .value)) (not (hasKey $ $role)) }}
          {{- $knob := dict "item" $ "table" $table "text" (toString .value) "isImage" $table.isImage "name" $table.name
                            "field" $table.field }}
          {{- include "belay.v1.read" $knob }}
          {{- if ne $role "engine" }}{{ include "belay.v1.checkDeclared" $knob }}{{ end }}
          {{- $_ := set $ $role $knob }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- $_ = set . "level" (pick (.resource | default $operator) "version" "minor") }}
  {{- range $release := (get .run.tables.operators .profile).releases }}
    {{- $runsIt := hasKey (get $.table.releases $release).resources $.level.version }}
    {{- if ternary (eq $release $operator.version) $runsIt (hasKey $operator "image") }}
      {{- $_ := set $ "possible" (append $.possible $release) }}
    {{- end }}
  {{- end }}
  {{- if and .resource .level.version }}{{ include "belay.v1.checkResource" . }}{{ end }}
  {{- if .table.knobs.init }}{{ include "belay.v1.checkInit" . }}{{ end }}
  {{- if (.engine | default dict).version }}{{ include "belay.v1.checkEngine" . }}{{ end }}
  {{- range .table.gates }}{{ include "belay.v1.checkGate" (dict "item" $ "gate" .) }}{{ end }}
  {{- range .table.images }}
    {{- $search := dict "root" $.object "steps" . }}
    {{- include "belay.v1.find" $search }}
    {{- range $search.found }}
      {{- if .value }}{{ include "belay.v1.checkImage" (list $ (toString .value) (toString .value) .at) }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "belay.v1.checkResource" }}
  {{- $named := print .resource.name " " .resource.version }}
  {{- $allowed := (get .table.releases .operator.version | default dict).resources | default dict }}
  {{- if not (hasKey .table.releases .resource.version) }}
    {{- include "belay.v1.refuse" (list . "version-unknown" (print "this guard does not know " $named)
          (printf "Set %s to the operator's version, or write the guard again with a newer catalogue" .resource.key)) }}
  {{- else if and $allowed (not (hasKey $allowed .resource.version)) }}
    {{- include "belay.v1.refuse" (list . "version-skew"
          (printf "%s does not go with operator %s, which it may never lead, and trail by at most %v minor%s"
                  $named .operator.version .run.tables.maxLag (ternary "" "s" (eq (int .run.tables.maxLag) 1)))
          (printf "Set %s to one of %s, or change %s; on a running cluster move one minor at a time"
                  .resource.key (keys $allowed | sortAlpha | join ", ") .operator.key)) }}
  {{- end }}
{{- end }}

{{- define "belay.v1.checkInit" }}
  {{- $minors := list }}
  {{- $derived := "" }}
  {{- range .possible }}
    {{- $pair := get (get $.table.releases .).resources $.level.version | default dict }}
    {{- $minors = concat $minors ($pair.init | default list) }}
    {{- $derived = $pair.derived | default "" }}
  {{- end }}
  {{- if .init }}
    {{- if and .init.version $minors (not (has .init.minor $minors)) }}
      {{- include "belay.v1.refuse" (list . "version-skew"
            (printf "the %s image is pinned at %s, which matches neither the operator nor the resource's version"
                    .init.name .init.version)
            (printf "Set %s to %s" .init.key .level.version)) }}
    {{- end }}
  {{- else if and .operator.image $derived }}
    {{- $own := .operator.image }}
    {{- $repository := regexReplaceAll ":[^:/]*$" (regexReplaceAll "@.*" $own "") "" }}
    {{- $image := $derived | replace "{head}" (splitList ":" $own | first) | replace "{repository}" $repository
                           | replace "{image}" $own }}
    {{- include "belay.v1.checkImage" (list . $image (print $image ", which the operator derives,") .table.knobs.init.field) }}
  {{- end }}
{{- end }}

{{- /* Prints a version so that it sorts as text. */}}
{{- define "belay.v1.sortable" }}
  {{- $padded := regexReplaceAll "[0-9]+" (regexReplaceAll "^([0-9]+[.][0-9]+)-" . "${1}.0-") "00000000${0}" }}
  {{- regexReplaceAll "0*([0-9]{9})" $padded "${1}" }}
{{- end }}

{{- /* Prints something if one of `ranges` has the `version`. A range is a build, a prefix, or LOWEST..HIGHEST. */}}
{{- define "belay.v1.certifies" }}
  {{- $key := include "belay.v1.sortable" .version }}
  {{- range .ranges }}
    {{- $ends := splitList ".." (include "belay.v1.sortable" .) }}
    {{- $isBelowTop := or (le $key (last $ends)) (hasPrefix (last $ends) $key) }}
    {{- if and (ge $key (first $ends)) $isBelowTop (or (eq . $.version) (not (regexMatch "[a-z]" $key))) }}yes{{ end }}
  {{- end }}
{{- end }}

{{- define "belay.v1.checkEngine" }}
  {{- $named := print .engine.name " " (ternary .engine.version .engine.text .engine.isImage) }}
  {{- $isCertified := false }}
  {{- range .possible }}
    {{- $ranges := (get $.table.releases .).engines }}
    {{- if or (kindIs "invalid" $ranges) (include "belay.v1.certifies" (dict "ranges" $ranges "version" $.engine.version)) }}
      {{- $isCertified = true }}
    {{- end }}
  {{- end }}
  {{- if not $isCertified }}
    {{- $listed := list }}
    {{- range .table.releases }}{{ $listed = concat $listed (.engines | default list) }}{{ end }}
    {{- $release := first .possible | default "" }}
    {{- $all := (get .table.releases $release | default dict).engines | default list }}
    {{- $near := list }}
    {{- range $all }}
      {{- if eq (regexFind "^[0-9]+" .) (regexFind "^[0-9]+" $.engine.version) }}{{ $near = append $near . }}{{ end }}
    {{- end }}
    {{- $words := print " " ($near | default $all | join ", " | default "the listed builds") "," }}
    {{- $words = $words | replace " .." " up to " | replace "..," " or newer," | replace ".." " to " | trimAll " ," }}
    {{- $fix := printf "Set %s to one of %s" .engine.key $words }}
    {{- if not (include "belay.v1.certifies" (dict "ranges" $listed "version" .engine.version)) }}
      {{- include "belay.v1.refuse" (list . "version-unknown" (print "no release that this guard knows lists " $named) $fix) }}
    {{- else if $release }}
      {{- include "belay.v1.refuse" (list . "engine-uncertified" (printf "operator %s does not certify %s" $release $named) $fix) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* `places`: where `root` meets a `condition`. At the end of its steps, a value must be one that it lists as `only`,
or be of a class in its `values` and not one that it lists as `except`. */}}
{{- define "belay.v1.match" }}
  {{- $search := dict "root" .root "steps" .condition.steps }}
  {{- include "belay.v1.find" $search }}
  {{- $classes := .condition.values | default list }}
  {{- $only := .condition.only | default list }}
  {{- $except := .condition.except | default list }}
  {{- $places := list }}
  {{- range $search.found }}
    {{- $class := "other" }}
    {{- if kindIs "bool" .value }}
      {{- $class = toString .value }}
    {{- else if and (empty .value) (not (kindIs "float64" .value)) }}
      {{- $class = "empty" }}
    {{- else if has (kindOf .value) (list "map" "slice") }}
      {{- $class = ternary "several" "other" (gt (len .value) 1) }}
    {{- end }}
    {{- if or (has .value $only) (and (has $class $classes) (not (has .value $except))) }}
      {{- $places = append $places .at }}
    {{- end }}
  {{- end }}
  {{- $_ := set . "places" $places }}
{{- end }}

{{- define "belay.v1.checkGate" }}
  {{- $decider := ternary .item.operator .item.level (eq .gate.by "operator") }}
  {{- if or (has $decider.minor .gate.versions) (has $decider.version .gate.versions) }}
    {{- $field := dict "root" .item.object "condition" .gate }}
    {{- include "belay.v1.match" $field }}
    {{- $places := $field.places }}
    {{- with .gate.with }}
      {{- $companion := dict "root" $.item.object "condition" . }}
      {{- include "belay.v1.match" $companion }}
      {{- if not $companion.places }}{{ $places = list }}{{ end }}
    {{- end }}
    {{- range .gate.unless }}
      {{- $exemption := dict "root" $.item.object "condition" . }}
      {{- include "belay.v1.match" $exemption }}
      {{- if $exemption.places }}{{ $places = list }}{{ end }}
    {{- end }}
    {{- range $places }}
      {{- include "belay.v1.refuse" (list $.item "feature-gated" (printf "%s is set. %s" . $.gate.message) $.gate.fix) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* Each helper takes a dict, adds its answers to it, and prints nothing. */}}

{{- /* `found`: each `value`, and where it is `at`, that `steps` lead to from `root`. A step is a key, `*` for every
item or key, or `?` to go on only where `enabled` is true. */}}
{{- define "belay.v1.find" }}
  {{- $found := list (dict "at" "" "value" .root) }}
  {{- range $step := .steps }}
    {{- $next := list }}
    {{- range $here := $found }}
      {{- $isMap := kindIs "map" $here.value }}
      {{- if and (eq $step "*") (or $isMap (kindIs "slice" $here.value)) }}
        {{- range $key, $value := $here.value }}
          {{- $next = append $next (dict "at" (printf (ternary "%s.%v" "%s[%v]" $isMap) $here.at $key) "value" $value) }}
        {{- end }}
      {{- else if and $isMap (eq $step "?") }}
        {{- if eq (toString $here.value.enabled) "true" }}{{ $next = append $next $here }}{{ end }}
      {{- else if $isMap }}
        {{- if not (kindIs "invalid" (index $here.value $step)) }}
          {{- $at := trimPrefix "." (print $here.at "." $step) }}
          {{- $next = append $next (dict "at" $at "value" (index $here.value $step)) }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- $found = $next }}
  {{- end }}
  {{- $_ := set . "found" $found }}
{{- end }}

{{- /* `objects`: what the template of a `site` renders. None if its subchart is switched off. */}}
{{- define "belay.v1.render" }}
  {{- $scope := .top }}
  {{- $folder := trimSuffix "/templates" .top.Template.BasePath }}
  {{- if and .site.scope (not (hasKey .top "Subcharts")) }}{{ fail "the datastore guard needs Helm 3.7 or newer" }}{{ end }}
  {{- range .site.scope }}
    {{- if $scope }}{{ $scope = index $scope.Subcharts . }}{{ end }}
    {{- $folder = print $folder "/charts/" . }}
  {{- end }}
  {{- $objects := list }}
  {{- if $scope }}
    {{- $text := include (print $folder "/templates/" .site.template) $scope | replace "<no value>" "" }}
    {{- range regexSplit "(?m)^---" $text -1 }}
      {{- $document := fromYaml . | default dict }}
      {{- range ternary $document.items (list $document) (eq (toString $document.kind) "List") }}
        {{- if .kind }}{{ $objects = append $objects . }}{{ end }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- $_ := set . "objects" $objects }}
{{- end }}

{{- /* `operators` and `datastores`: those that `top` renders at the sites in `tables`. */}}
{{- define "belay.v1.collect" }}
  {{- $operators := list }}
  {{- $datastores := list }}
  {{- range $site := .tables.sites }}
    {{- $render := dict "top" $.top "site" $site }}
    {{- include "belay.v1.render" $render }}
    {{- $byImage := list }}
    {{- $byName := list }}
    {{- range $object := $render.objects }}
      {{- $metadata := $object.metadata | default dict }}
      {{- $item := dict "site" $site "object" $object "kind" $object.kind "name" (toString $metadata.name)
                        "namespace" (toString ($metadata.namespace | default $.top.Release.Namespace)) }}
      {{- range $.tables.datastores }}
        {{- if and (eq .kind $object.kind) (hasPrefix (print .group "/") (toString $object.apiVersion)) }}
          {{- $datastores = append $datastores (set (set (omit $item) "table" .) "profile" .profile) }}
        {{- end }}
      {{- end }}
      {{- if has $object.kind (list "Deployment" "StatefulSet") }}
        {{- $containers := dict "root" $object "steps" (list "spec" "template" "spec" "containers" "*") }}
        {{- include "belay.v1.find" $containers }}
        {{- range $container := $containers.found }}
          {{- $image := toString $container.value.image }}
          {{- range $profile, $table := $.tables.operators }}
            {{- $operator := set (set (set (omit $item) "table" $table) "profile" $profile) "image" $image }}
            {{- if regexMatch $table.pattern $image }}
              {{- $byImage = append $byImage $operator }}
            {{- else if eq (get $site.containers (toString $container.value.name)) $profile }}
              {{- $byName = append $byName $operator }}
            {{- end }}
          {{- end }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- /* A mirror may have given the operator's image another name. */}}
    {{- $operators = concat $operators ($byImage | default $byName) }}
  {{- end }}
  {{- $_ := set (set . "operators" $operators) "datastores" $datastores }}
{{- end }}
