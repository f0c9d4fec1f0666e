format: 1
date: "2026-07-23"
kubernetes:
  "1.15": 1.24..1.28
  "1.16": 1.26..1.29
  "1.17": 1.27..1.30
  "1.18": 1.28..1.31
  "1.19": 1.28..1.31
  "1.20": 1.30..1.32
  "1.21": 1.31..1.34
  "1.22": 1.32..1.35
  "1.23": 1.33..1.36
releases:
- version: 1.15.0
  certifies:
    mongod:
    - 4.4.13-13
    - 4.4.16-16
    - 4.4.18-18
    - 4.4.19-19
    - 4.4.24-23
    - 5.0.7-6
    - 5.0.11-10
    - 5.0.14-12
    - 5.0.15-13
    - 5.0.20-17
    - 6.0.4-3
    - 6.0.5-4
    - 6.0.9-7
    backup:
    - 2.3.0
    pmm:
    - 2.39.0
- version: 1.16.0
  certifies:
    mongod:
    - 5.0.11-10
    - 5.0.14-12
    - 5.0.15-13
    - 5.0.20-17
    - 5.0.26-22
    - 6.0.4-3
    - 6.0.5-4
    - 6.0.9-7
    - 6.0.15-12
    - 7.0.8-5
    backup:
    - 2.4.1
    pmm:
    - 2.41.2
- version: 1.16.1
  certifies:
    mongod:
    - 5.0.11-10
    - 5.0.14-12
    - 5.0.15-13
    - 5.0.20-17
    - 5.0.26-22
    - 6.0.4-3
    - 6.0.5-4
    - 6.0.9-7
    - 6.0.15-12
    - 7.0.8-5
    backup:
    - 2.4.1
    pmm:
    - 2.41.2
- version: 1.16.2
  certifies:
    mongod:
    - 5.0.11-10
    - 5.0.14-12
    - 5.0.15-13
    - 5.0.20-17
    - 5.0.26-22
    - 6.0.4-3
    - 6.0.5-4
    - 6.0.9-7
    - 6.0.15-12
    - 7.0.8-5
    backup:
    - 2.4.1
    pmm:
    - 2.41.2
- version: 1.17.0
  certifies:
    mongod:
    - 5.0.14-12
    - 5.0.15-13
    - 5.0.20-17
    - 5.0.26-22
    - 5.0.28-24
    - 6.0.4-3
    - 6.0.5-4
    - 6.0.9-7
    - 6.0.15-12
    - 6.0.16-13
    - 7.0.8-5
    - 7.0.12-7
    backup:
    - 2.5.0
    pmm:
    - 2.42.0
- version: 1.18.0
  certifies:
    mongod:
    - 5.0.15-13
    - 5.0.20-17
    - 5.0.26-22
    - 5.0.28-24
    - 5.0.29-25
    - 6.0.5-4
    - 6.0.9-7
    - 6.0.15-12
    - 6.0.16-13
    - 6.0.18-15
    - 7.0.8-5
    - 7.0.12-7
    - 7.0.14-8
    backup:
    - 2.7.0
    pmm:
    - 2.43.2
- version: 1.19.0
  certifies:
    mongod:
    - 6.0.9-7
    - 6.0.15-12
    - 6.0.16-13
    - 6.0.18-15
    - 6.0.19-16
    - 7.0.8-5
    - 7.0.12-7
    - 7.0.14-8
    - 7.0.15-9
    - 8.0.4-1
    backup:
    - 2.8.0
    pmm:
    - 2.44.0
- version: 1.19.1
  certifies:
    mongod:
    - 6.0.9-7
    - 6.0.15-12
    - 6.0.16-13
    - 6.0.18-15
    - 6.0.19-16
    - 7.0.8-5
    - 7.0.12-7
    - 7.0.14-8
    - 7.0.15-9
    - 8.0.4-1
    backup:
    - 2.8.0
    pmm:
    - 2.44.0
- version: 1.20.0
  certifies:
    mongod:
    - 6.0.15-12
    - 6.0.16-13
    - 6.0.18-15
    - 6.0.19-16
    - 6.0.21-18
    - 7.0.12-7
    - 7.0.14-8
    - 7.0.15-9
    - 7.0.18-11
    - 8.0.4-1
    - 8.0.8-3
    backup:
    - 2.9.1
    pmm:
    - 2.44.1
- version: 1.20.1
  certifies:
    mongod:
    - 6.0.15-12
    - 6.0.16-13
    - 6.0.18-15
    - 6.0.19-16
    - 6.0.21-18
    - 7.0.12-7
    - 7.0.14-8
    - 7.0.15-9
    - 7.0.18-11
    - 8.0.4-1
    - 8.0.8-3
    backup:
    - 2.9.1
    pmm:
    - 2.44.1-1
- version: 1.21.0
  certifies:
    mongod:
    - 6.0.16-13
    - 6.0.18-15
    - 6.0.19-16
    - 6.0.21-18
    - 6.0.25-20
    - 7.0.12-7
    - 7.0.14-8
    - 7.0.15-9
    - 7.0.18-11
    - 7.0.24-13
    - 8.0.4-1
    - 8.0.8-3
    - 8.0.12-4
    backup:
    - 2.11.0
    pmm:
    - 2.44.1-1
    - 3.4.1
    logcollector:
    - 4.0.1
- version: 1.21.1
  certifies:
    mongod:
    - 6.0.16-13
    - 6.0.18-15
    - 6.0.19-16
    - 6.0.21-18
    - 6.0.25-20
    - 7.0.12-7
    - 7.0.14-8
    - 7.0.15-9
    - 7.0.18-11
    - 7.0.24-13
    - 8.0.4-1
    - 8.0.8-3
    - 8.0.12-4
    backup:
    - 2.11.0
    pmm:
    - 2.44.1-1
    - 3.4.1
    logcollector:
    - 4.0.1
- version: 1.21.2
  certifies:
    mongod:
    - 6.0.18-15
    - 6.0.19-16
    - 6.0.21-18
    - 6.0.25-20
    - 6.0.27-21
    - 7.0.14-8
    - 7.0.15-9
    - 7.0.18-11
    - 7.0.24-13
    - 7.0.28-15
    - 8.0.4-1
    - 8.0.8-3
    - 8.0.12-4
    - 8.0.17-6
    backup:
    - 2.11.0
    pmm:
    - 2.44.1-1
    - 3.5.0
    logcollector:
    - 4.0.1
- version: 1.22.0
  certifies:
    mongod:
    - 6.0.18-15
    - 6.0.19-16
    - 6.0.21-18
    - 6.0.25-20
    - 6.0.27-21
    - 7.0.15-9
    - 7.0.18-11
    - 7.0.24-13
    - 7.0.28-15
    - 7.0.30-16
    - 8.0.4-1
    - 8.0.8-3
    - 8.0.12-4
    - 8.0.17-6
    - 8.0.19-7
    backup:
    - 2.12.0
    pmm:
    - 2.44.1-1
    - 3.6.0
    logcollector:
    - 4.0.1-2
- version: 1.23.0
  certifies:
    mongod:
    - 6.0.19-16
    - 6.0.21-18
    - 6.0.25-20
    - 6.0.27-21
    - 6.0.29-23
    - 7.0.18-11
    - 7.0.24-13
    - 7.0.28-15
    - 7.0.30-16
    - 7.0.37-20
    - 8.0.8-3
    - 8.0.12-4
    - 8.0.17-6
    - 8.0.19-7
    - 8.0.26-11
    backup:
    - 2.15.0
    pmm:
    - 2.44.1-1
    - 3.8.1
    logcollector:
    - 5.0.9-1
builds:
  operator:
  - version: 1.15.0
    tag: 1.15.0
    digests:
    - sha256:d8a5b33db1938d42769cb5a87d34a128332a2d0302eaa6d7c860e7c4667ea3b6
  - version: 1.16.0
    tag: 1.16.0
    digests:
    - sha256:30c92be499563a97e12e0542d3962c9cb10081f55722305a916eb98a229109c3
    - sha256:3fa8fffcf13f67526b0305ff5d048cdd2b5fd5fcb525ddbdf092b9548d93b302
  - version: 1.16.1
    tag: 1.16.1
    digests:
    - sha256:3e28da59fbb56b4d7c4f9412203a6638ddf1d7439dcbe84ee71a4dc3bde697d2
    - sha256:6326fefd8a2b20316a8a805edc18d577c23e9472046bee82e42e51fbb00efc91
  - version: 1.16.2
    tag: 1.16.2
    digests:
    - sha256:9b5c50393f6e639312eef763689455bb061c81e77bbeac39830966855bb457f4
    - sha256:ddaad92f1b7fd9fc6666ac4ae77595bf6befe9b39e10bbefb14d025a069f41ea
  - version: 1.17.0
    tag: 1.17.0
    digests:
    - sha256:34bfbaa85fa4dcdd1652603cfeab6e1afbd6282fd556d3fb32e94211ecab85c2
    - sha256:788168be72386bcf94607ec0fd083f689cc3133227133abb938e628fe651259c
  - version: 1.18.0
    tag: 1.18.0
    digests:
    - sha256:cc1ddacfe4af6a6a13c700a1d82c6786a3b1f40343eda4b2392d68c64a7cf4e4
    - sha256:cf3f870e8b6e052a1cca017d651ad9091b67ca833dc9a16a7fcacfcfc19df9f6
  - version: 1.19.0
    tag: 1.19.0
    digests:
    - sha256:22078e92009503d2089803cc8b1cc21c7d7d510313180cae3b4e1125d1322af3
    - sha256:ac62fd793c399811a6fa75a9a452f1d86a5c2f5544b333c153d79c41db17d862
  - version: 1.19.1
    tag: 1.19.1
    digests:
    - sha256:27a280b44733db6ccbe0e77cca524c3f1c74d20045c7906517a8349cfc89e7f1
    - sha256:e822a948aa69baa6fe414622fab12a9e8d661296d0d7e7c3feef610d92e334b3
  - version: 1.20.0
    tag: 1.20.0
    digests:
    - sha256:01da3139b0f7f64a27f3642ca06581ea065a02891b13ce2375d61471011d6dd4
    - sha256:26d885398af42d18928f51f070aff770df900eb5ddf46e3e0bc2570720089bb1
  - version: 1.20.1
    tag: 1.20.1
    digests:
    - sha256:5a66e497dd1650e5a1123659292fe4c615e0ab5ce7e5d8437bf2101f91b625e1
    - sha256:b559cdd349916d806f6b13b4ac43fdbae982298fad2088b649631a356020ee46
  - version: 1.21.0
    tag: 1.21.0
    digests:
    - sha256:56bec3f64f64497bc1468ec64dc5ca44a282da4c2666e1a9d0f96a00d329f88f
    - sha256:791a27c0df745e1b3531b6bbdba0b4ff67c46a38df62c23bc3203bcf0563e4cb
  - version: 1.21.1
    tag: 1.21.1
    digests:
    - sha256:155f6ee71dcfc52ff30ed4e2c4396fc3d3534c83b4794de4d90c79542fbb0e34
    - sha256:88926b82a5551c36592d1c83b2e80d3c3560f0809cdb7b5d6648038123b65097
  - version: 1.21.2
    tag: 1.21.2
    digests:
    - sha256:76d59626914f4d18eb0c19d8e31d2480f7a358daa3ded777cafb7e3717c7508d
    - sha256:b6adecc41de81f69a4faf552aeca31c06411f012378be248ead70a538c8ea365
  - version: 1.22.0
    tag: 1.22.0
    digests:
    - sha256:be97aad4c0642bc4e2e5c7c31b4d123d9f6135070682b8fbd6024c7620315e72
    - sha256:d4384b3853dc5026cc33de1dfd68ac11aaf5d54f4e84b115e05d7d473f4c6188
  - version: 1.23.0
    tag: 1.23.0
    digests:
    - sha256:a358e2b1f9045b9e7cf1283c8f812edb79082cb72e802de16a71bb99eeef111c
    - sha256:c912bc013a7474fdfe5b01fe841fa185006ef22e3c13de0d07669e5664973f9f
  mongod:
  - version: 4.4.13-13
    tag: 4.4.13-13
    digests:
    - sha256:059c3c9a0360d6823905e39b52bdcaf76c3929c93408c537f139cee835c2bc0f
  - version: 4.4.16-16
    tag: 4.4.16-16
    digests:
    - sha256:402b5e5b08ac73c74a47c72d002251a086f9ad28b0594fbae5c34757b294ce13
  - version: 4.4.18-18
    tag: 4.4.18-18
    digests:
    - sha256:fe34309f0491f13b4b6b35503f57391e57b1a87d88f6f842b1ca3606ddaf1e14
  - version: 4.4.19-19
    tag: 4.4.19-19
    digests:
    - sha256:daeed5cc326cb6393d0304c247e96eb74f7844e30e2e38df84aa4368371bff81
  - version: 4.4.24-23
    tag: 4.4.24-23
    digests:
    - sha256:87fa059b4b4460cbea9f79687e5cb158c9fc8fe75094fd6816657cef35701813
  - version: 5.0.7-6
    tag: 5.0.7-6
    digests:
    - sha256:3f4849a17236c3849a513f46caa39fbc6da0414f98d27e080fbe0496fa9e86a2
  - version: 5.0.11-10
    tag: 5.0.11-10
    digests:
    - sha256:da3713525d76a354435e1ab8fda12a06407e7eca8b8e72b9ac0163a34c8eb735
  - version: 5.0.14-12
    tag: 5.0.14-12
    digests:
    - sha256:38ced404ec798d78943c234ab4f39ee237f3013095a5cd581978cfdf0fbce2f9
  - version: 5.0.15-13
    tag: 5.0.15-13
    digests:
    - sha256:f0b5a8291d778d7419c20dcf0d1985a0f33770d05e94dba41db8f071957e9929
  - version: 5.0.20-17
    tag: 5.0.20-17
    digests:
    - sha256:56a19362b1082c37eb5e7069d05f7bb281a09c4788101faeea15a50bb8a49e8b
    - sha256:9d1a440f602318551b9e1003a7f01c6af3e6b3f6a633eed37ed2ad6e7d176b9d
  - version: 5.0.26-22
    tag: 5.0.26-22
    digests:
    - sha256:50873aa99f36319c5590ad2bddf407b4df44728bee86025ccae1bfed9329a0d1
  - version: 5.0.28-24
    tag: 5.0.28-24
    digests:
    - sha256:7f9ac418bcd22fc8fbcf6ddba9aff3142a07ddfdfbe58efd5d55d5f7c9f43aaf
  - version: 5.0.29-25
    tag: 5.0.29-25-multi
    digests:
    - sha256:4fef96a66df35e0ad3c28003970ef3b7fb5ebbcbb61c23172dc3bc8c77cc13a3
    - sha256:732eb60f2d3750aaf654ada7f52d2869928be885f6b7012666d6777f85411b74
  - version: 6.0.4-3
    tag: 6.0.4-3
    digests:
    - sha256:df46c596e6f7339badec3b36f7f209689c3f31e5391ef714be0701deef555570
  - version: 6.0.5-4
    tag: 6.0.5-4
    digests:
    - sha256:b6f875974c59d8ea0174675c85f41668460233784cbf2cbe7ce5eca212ac5f6a
  - version: 6.0.9-7
    tag: 6.0.9-7
    digests:
    - sha256:5ef8404e200a680a67f0a94599963e17c029ebe5e0045b60b45062bba127c505
  - version: 6.0.15-12
    tag: 6.0.15-12
    digests:
    - sha256:f12dd271d78cf3e70088fea0c420e8c03703457d8a5959b645053546bff94dea
  - version: 6.0.16-13
    tag: 6.0.16-13
    digests:
    - sha256:1497e58e39497d8425ccd053898dc323338d6eb3f0e3c4c223f9d5a468da7931
  - version: 6.0.18-15
    tag: 6.0.18-15-multi
    digests:
    - sha256:7fd1d8f74f71dea6ad423e8e202a0617bdd1e8783f2b5cb071b5281685ce0adf
    - sha256:d197ce16ab0eed6df25e632b92dea5ce448e549e02028f39b78f5730c2ffef36
  - version: 6.0.19-16
    tag: 6.0.19-16-multi
    digests:
    - sha256:6908b28ced260b762cd38a642c06dd802cbef0a43ab5f22afe7b583b234ebcec
    - sha256:c8ff08c4b8a96679e2daf4845873fdd4d2c48646b84db19f0c5fe02e8f3808b4
  - version: 6.0.21-18
    tag: 6.0.21-18
    digests:
    - sha256:579d2fdc617ea42ab2be8c2682955b489dbf49ab19771b7a5d9c77da4dd323e7
    - sha256:b9d2b7e8c4a97b2d20e2aaccfbd183f65f8ccd9f2ea13939515e18e02bc64871
  - version: 6.0.25-20
    tag: 6.0.25-20
    digests:
    - sha256:0254c10fb8c249c108cd0a6e5885dfe76785e8fdd6ceb23ce98854234672e5d6
    - sha256:0fd4d1ca4da6377450964f225bd1d508730be9c1fca1c36c3bfcc107678d9a50
  - version: 6.0.27-21
    tag: 6.0.27-21
    digests:
    - sha256:2bd82853fd207ecadc8e5cd3ee598db7b9943f6976d9ae2140f5bdc997b0e8bb
    - sha256:a23e4fa1b956299fb7403eef70082b13b3ecf75e51bba12f674f552508a42d61
  - version: 6.0.29-23
    tag: 6.0.29-23
    digests:
    - sha256:62fbdebb132307ced293ad30eeb597e7f4f7f9bf05ccc222a436c7f2b71d5cbc
    - sha256:cf9254f6d05f7f64b6295a7d96c6b4591d02e521a68488cb99eb54f9720714c1
  - version: 7.0.8-5
    tag: 7.0.8-5
    digests:
    - sha256:f81d1353d5497c5be36ee525f742d498ee6e1df9aba9502660c50f0fc98743b6
  - version: 7.0.12-7
    tag: 7.0.12-7
    digests:
    - sha256:7f00e19878bd143119772cd5468f1f0f9857dfcd2ae2f814d52ef3fa7cff6899
  - version: 7.0.14-8
    tag: 7.0.14-8-multi
    digests:
    - sha256:052f84ee926ad9b5146f08a7e887820342d65b757a284c2f0ea8e937bb51cd7b
    - sha256:ed932d4e7231dcb793bf609f781226a8393aa8958b103339f4a503a8f70ed17e
  - version: 7.0.15-9
    tag: 7.0.15-9-multi
    digests:
    - sha256:7bffdf2e71c121e2ab37b4fa7e2f513237abdd65266da384bf8197cee1316917
    - sha256:fdc4875df82572267445811445ebf517f63e509be54d1a2599fe58e1c525e1d8
  - version: 7.0.18-11
    tag: 7.0.18-11
    digests:
    - sha256:0115a72f5e60d86cb4f4b7eae32118c0910e8c96831e013de12798a1771c4c91
    - sha256:86c17067f3e233f522612389ed2500231cbb22ce93524c476b9aa8d464d06f0b
  - version: 7.0.24-13
    tag: 7.0.24-13
    digests:
    - sha256:22012034c3e30029b34dda235aa14642377522ba307d742f64d7f69ed6feccf9
    - sha256:71d5389e91014cf6c486c4d28ee2b3f19f16eb421d9d65b36d70b9f712a43eaa
  - version: 7.0.28-15
    tag: 7.0.28-15
    digests:
    - sha256:6bc8ee24a7e60ec8ef32002165584320b9cc0eb6067a5f304cee6f1ea708f9b3
    - sha256:d131a4375c3e669f97da6cdf5eef847099c731fd956341345f37e6e6fb68d699
  - version: 7.0.30-16
    tag: 7.0.30-16
    digests:
    - sha256:32bc384e2af367e4261bdf1d2b09211bb210425f292494e5837e5a05f6805768
    - sha256:d333516c8b912d25b12759ab9c6d27d1ae4567e940f7922bd05c8dc06ae3228b
  - version: 7.0.37-20
    tag: 7.0.37-20
    digests:
    - sha256:2762037db63934fa15e20a1fa03258ccfb457633bac7a02cdfbff594d1639c4b
    - sha256:392b90cc2e8e67c16bff3885c38819439d7db58ad4a7e734ae8a7cfe24a19a14
  - version: 8.0.4-1
    tag: 8.0.4-1-multi
    digests:
    - sha256:222ccf746ad4ffdfccf41b41edaa0d318d28f663e13c9629f8dad5a5078434e5
    - sha256:873b201ce3d66d97b1225c26db392c5043a73cc19ee8db6f2dc1b8efd4783bcf
  - version: 8.0.8-3
    tag: 8.0.8-3
    digests:
    - sha256:96cfee2102499aba05e63ca7862102c2b1da1cf9f4eea0cbea3793a07c183925
    - sha256:e4580ca292f07fd7800e139121aea4b2c1dfa6aa34f3657d25a861883fd3de41
  - version: 8.0.12-4
    tag: 8.0.12-4
    digests:
    - sha256:ab8793879409788b5a19f7e332a3700520e8eeaf4b068ec8cc7d1b680f097307
    - sha256:d367e225b57783bc2ff8451571c7568dc3b240176cf149a01cc3a7b13fb52a78
  - version: 8.0.17-6
    tag: 8.0.17-6
    digests:
    - sha256:ae6380469f6b73d3517ec4eae7b2f12ff6310dc2deae8e52fe514276c45e9440
    - sha256:f1170f8bf68d051816cd4d956ca1f6ee9885c6cf0e1e5db5dc00a137af3603ee
  - version: 8.0.19-7
    tag: 8.0.19-7
    digests:
    - sha256:531793543992d2e502d3187b778f8468462dd9cdb16a58fa157fe86626594ede
    - sha256:779378a9f52cd9e617d0c356053b4b9c97209b0b759aa819300427836f6f2c66
  - version: 8.0.26-11
    tag: 8.0.26-11
    digests:
    - sha256:2515c4680c8945febea98de5333a9a9895e39e2bf7f9ec0f240f04b1fe1dc645
    - sha256:e258e1faf74fb3d521bb2732d2a05fe3b7318335974ef3ddf33783746f6c084f
  backup:
  - version: 2.3.0
    tag: 2.3.0
    digests:
    - sha256:4b0a3a8dcd12619417aea16c7349cacacb41303b7131191ef65f4adff7ca1926
  - version: 2.4.1
    tag: 2.4.1
    digests:
    - sha256:a45d277af98090781a6149ccfb99d5bc4431ec53ba3b36ea644332851412a17e
  - version: 2.5.0
    tag: 2.5.0
    digests:
    - sha256:7f0801c99f933fe4ac84bd3397a766e9ff7ef43c7d38babe220b34341fced353
  - version: 2.7.0
    tag: 2.7.0-multi
    digests:
    - sha256:4e29486419f06be69e5ce15490ff46b68cf44958c9ca716fa1eaba17cf32701b
    - sha256:6d04f21185c2931514790e18ca982603e2453fd431f922be3bef4c42460083d5
  - version: 2.8.0
    tag: 2.8.0-multi
    digests:
    - sha256:808045c4b328a90eea1c74bb213e06a56ebf5d5c6fff98193b7dfb63aa98f4e8
    - sha256:d9d2d8cc1fd06c4d49dc230bfd7709895231ceccb3bc4094779cbe36ccf44227
  - version: 2.9.1
    tag: 2.9.1
    digests:
    - sha256:976bfbaa548eb70dd90bf0bd2dcfe40b2994d749ef644af3a0590f4856e4d7e2
    - sha256:ebc6e5c5aa3ed97991d3fd90e9201597b485ddc0eae8d7ee4311ecb785c03bf0
  - version: 2.11.0
    tag: 2.11.0
    digests:
    - sha256:a60d095439537b982209582d428b3b39a01e31e88b2b62d2dcbd99ea4e2d9928
    - sha256:d09f5de92cfbc5a7a42a8cc86742a07481c98b3b42cffdc6359b3ec1f63de3a5
  - version: 2.12.0
    tag: 2.12.0
    digests:
    - sha256:6d56b787c2dc532c9c19cc607a2bc1855a722cdaa52024ea38d4de4aae777f8a
    - sha256:e2177fa6fef0e47ee8392ca7044a6781150ccf7297383239f813558323aa0a8e
  - version: 2.15.0
    tag: 2.15.0
    digests:
    - sha256:188c38f60e54b9864e74e346209c0a924b6c8b0829062a31d44a5abb42626703
    - sha256:2c69ec2dbd5be02df31577869df97c72781bf6fe6456471e8087b0e03136f672
  pmm:
  - version: 2.39.0
    tag: 2.39.0
    digests:
    - sha256:4bae6c2fd94e0108a4204d6665ac72100a9cf5f786174ba040395759aebe47de
  - version: 2.41.2
    tag: 2.41.2
    digests:
    - sha256:16d2499c1cbcc1af51bd3752fe7623b0d0a319ee128b12d41cadf8080d1ce56b
  - version: 2.42.0
    tag: 2.42.0
    digests:
    - sha256:14cb96de47e3bc239bf285f22ec6f170b4a1181301b19100f5b7dc22c210bf8c
  - version: 2.43.2
    tag: 2.43.2
    digests:
    - sha256:605ddda6aa64c9b8766dccf20cb593cf92eab5100ab10a9ed8462f8b7e54ba39
    - sha256:e381f607a48ce6dccf24e732067323dce751115228f1f377936b9ed2bf31942d
  - version: 2.44.0
    tag: 2.44.0
    digests:
    - sha256:19a07dfa8c12a0554308cd11d7d38494ea02a14cfac6c051ce8ff254b7d0a4a7
    - sha256:43a542f24bdbd11d0c363c1d5002244b0b4840961a8e219a56df1becad77b068
  - version: 2.44.1
    tag: 2.44.1
    digests:
    - sha256:337fecd4afdb3f6daf2caa2b341b9fe41d0418a0e4ec76980c7f29be9d08b5ea
    - sha256:8b2eaddffd626f02a2d5318ffebc0c277fe8457da6083b8cfcada9b6e6168616
  - version: 2.44.1-1
    tag: 2.44.1-1
    digests:
    - sha256:2f9c79934b85541afe815a1e1e58a03c66bf953abea3932ddd8486408b867c41
    - sha256:390bfd12f981e8b3890550c4927a3ece071377065e001894458047602c744e3b
    - sha256:52a8fb5e8f912eef1ff8a117ea323c401e278908ce29928dafc23fac1db4f1e3
  - version: 3.4.1
    tag: 3.4.1
    digests:
    - sha256:1c59d7188f8404e0294f4bfb3d2c3600107f808a023668a170a6b8036c56619b
  - version: 3.5.0
    tag: 3.5.0
    digests:
    - sha256:352aee74f25b3c1c4cd9dff1f378a0c3940b315e551d170c09953bf168531e4a
    - sha256:cbbb074d51d90a5f2d6f1d98a05024f6de2ffdcb5acab632324cea4349a820bd
  - version: 3.6.0
    tag: 3.6.0
    digests:
    - sha256:174fa4675d3ea4d95fd7b45d11f2bcc98b98b703662e6b2614dfe886a7187b23
    - sha256:435a9af2083adb68ddab6a97e6d02bd6d31c54562e919ebc09618e886d58d1ae
  - version: 3.8.1
    tag: 3.8.1
    digests:
    - sha256:3fe427c0666337df7613824da5f3b5fb7397e849f70402ac557c1324c5d996e6
    - sha256:a92cfb7f912bd85d8245575c3ee5c423664ad2baedb674d159a87b113dbd4de2
  logcollector:
  - version: 4.0.1
    tag: 4.0.1
    digests:
    - sha256:a4ab7dd10379ccf74607f6b05225c4996eeff53b628bda94e615781a1f58b779
  - version: 4.0.1-2
    tag: 4.0.1-2
    digests:
    - sha256:805c102d3646b8499b74ea9864d4c29137f94e4603470c23da1c032276193a36
    - sha256:d732be16b7f3d0eea8d9c0a50f72136db83c2aed74262300d97abd2cfaefbc26
  - version: 5.0.9-1
    tag: 5.0.9-1
    digests:
    - sha256:1814577514a49b851c59d1bf6ad5ec360ebd04d53ce9f5ece5209498b5c6a64b
    - sha256:1ca02c2c820697ea943b39ab3e033446eca383343bb61acc71981548d31f4c7f
# From the tags of https://github.com/percona/percona-helm-charts.
charts:
  - name: psmdb-operator
    versions:
      [{1.15.0..1.15.4: 1.15.0}, {1.16.0..1.16.1: 1.16.0}, {1.16.2: 1.16.1}, {1.16.3: 1.16.2},
       {1.17.0..1.17.1: 1.17.0}, 1.18.0, 1.19.0, 1.19.1, 1.20.0, 1.20.1, {1.21.0..1.21.1: 1.21.0}, {1.21.2: 1.21.1},
       {1.21.3: 1.21.2}, 1.22.0]
    let:
      home: "chart.version.atLeast('1.22') ? coalesce(values.namespaceOverride, ns) : ns"
    namespace: home
    image: >-
      coalesce(values.image.repository, 'percona/percona-server-mongodb-operator') + ':'
      + string(coalesce(values.image.tag, version))
    replicas: values.replicaCount
    env:
      WATCH_NAMESPACE: "values.watchAllNamespaces ? '' : coalesce(values.watchNamespace, home)"
      DISABLE_TELEMETRY: coalesce(values.disableTelemetry, false)
