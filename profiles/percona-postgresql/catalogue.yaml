format: 1
date: "2026-08-22"
releases:
- version: 2.2.0
  certifies:
    postgres:
    - "12.14"
    - "13.10"
    - "14.7"
    - "15.2"
    pmm:
    - 2.37.0
- version: 2.3.0
  certifies:
    postgres:
    - "12.17"
    - "13.13"
    - "14.10"
    - "15.5"
    - "16.1"
    pmm:
    - 2.41.0
- version: 2.3.1
  certifies:
    postgres:
    - "12.17"
    - "13.13"
    - "14.10"
    - "15.5"
    - "16.1"
    pmm:
    - 2.41.0
- version: 2.4.0
  certifies:
    postgres:
    - "12.17"
    - "12.19"
    - "13.13"
    - "13.15"
    - "14.10"
    - "14.12"
    - "15.5"
    - "15.7"
    - "16.1"
    - "16.3"
    pgbouncer:
    - 1.22.1
    pgbackrest:
    - 2.51-1
    pmm:
    - 2.42.0
- version: 2.4.1
  certifies:
    postgres:
    - "12.17"
    - "12.19"
    - "13.13"
    - "13.15"
    - "14.10"
    - "14.12"
    - "15.5"
    - "15.7"
    - "16.1"
    - "16.3"
    pgbouncer:
    - 1.22.1
    pgbackrest:
    - 2.51-1
    pmm:
    - 2.42.0
- version: 2.5.0
  certifies:
    postgres:
    - "12.19"
    - "12.20"
    - "13.15"
    - "13.16"
    - "14.12"
    - "14.13"
    - "15.7"
    - "15.8"
    - "16.3"
    - "16.4"
    pgbouncer:
    - 1.22.1
    - 1.23.1
    pgbackrest:
    - 2.51-1
    - 2.53-1
    pmm:
    - 2.43.1
- version: 2.5.1
  certifies:
    postgres:
    - "12.19"
    - "12.20"
    - "13.15"
    - "13.20"
    - "14.12"
    - "14.17"
    - "15.7"
    - "15.12"
    - "16.3"
    - "16.8"
    pgbouncer:
    - 1.22.1
    - 1.23.1
    - 1.24.0
    pgbackrest:
    - 2.51-1
    - 2.53-1
    - 2.54.2
    pmm:
    - 2.44.0
- version: 2.6.0
  certifies:
    postgres:
    - "13.16"
    - "13.20"
    - "14.13"
    - "14.17"
    - "15.8"
    - "15.12"
    - "16.4"
    - "16.8"
    - "17.2"
    - "17.4"
    pgbouncer:
    - 1.23.1
    - 1.24.0
    pgbackrest:
    - 2.53-1
    - 2.54.0
    - 2.54.2
    pmm:
    - 2.44.0
- version: 2.7.0
  certifies:
    postgres:
    - "13.20"
    - "13.21"
    - "14.17"
    - "14.18"
    - "15.12"
    - "15.13"
    - "16.8"
    - "16.9"
    - "17.4"
    - 17.5.2
    pgbouncer:
    - 1.24.0
    - 1.24.1
    pgbackrest:
    - 2.54.2
    - 2.55.0
    pmm:
    - 2.44.1-1
    - 3.3.0
    - 3.3.1
- version: 2.8.0
  certifies:
    postgres:
    - "13.21"
    - "13.22"
    - "14.18"
    - "14.19"
    - "15.13"
    - "15.14"
    - "16.9"
    - "16.10"
    - 17.5.2
    - "17.6"
    pgbouncer:
    - 1.24.1
    - 1.24.1-1
    pgbackrest:
    - 2.55.0
    - 2.56.0-1
    pmm:
    - 2.44.1-1
    - 3.4.1
- version: 2.8.1
  certifies:
    postgres:
    - "13.22"
    - "13.23"
    - "14.19"
    - "14.20"
    - "15.14"
    - "15.15"
    - "16.10"
    - "16.11"
    - "17.6"
    - "17.7"
    - "18.1"
    pgbouncer:
    - 1.24.1-1
    - 1.25.0-1
    pgbackrest:
    - 2.56.0-1
    - 2.57.0-1
    pmm:
    - 2.44.1-1
    - 3.5.0
- version: 2.8.2
  certifies:
    postgres:
    - "13.21"
    - "13.23"
    - "14.18"
    - "14.20"
    - "15.13"
    - "15.15"
    - "16.9"
    - "16.11"
    - 17.5.2
    - "17.7"
    - "18.1"
    pgbouncer:
    - 1.24.1
    - 1.25.0-1
    pgbackrest:
    - 2.55.0
    - 2.57.0-1
    pmm:
    - 2.44.1-1
    - 3.5.0
- version: 2.9.0
  certifies:
    postgres:
    - "14.20"
    - "14.22"
    - "15.15"
    - "15.17"
    - "16.11"
    - "16.13"
    - "17.7"
    - "17.9"
    - "18.1"
    - "18.3"
    pgbouncer:
    - 1.25.0-1
    - 1.25.1-1
    pgbackrest:
    - 2.57.0-1
    - 2.58.0-1
    pmm:
    - 2.44.1-1
    - 3.6.0
- version: 3.0.0
  certifies:
    postgres:
    - "14.20"
    - "14.22"
    - "14.23"
    - "15.15"
    - "15.17"
    - "15.18"
    - "16.11"
    - "16.13"
    - "16.14"
    - "17.7"
    - "17.9"
    - "17.10"
    - "18.1"
    - "18.3"
    - "18.4"
    pgbouncer:
    - 1.25.0-1
    - 1.25.1-1
    - 1.25.2-1
    pgbackrest:
    - 2.57.0-1
    - 2.58.0-1
    - 2.58.0-2
    pmm:
    - 2.44.1-1
    - 3.7.1
kubernetes:
  "2.6": 1.29..1.32
  "2.7": 1.30..1.33
  "2.8": 1.31..1.34
  "2.9": 1.32..1.35
  "3.0": 1.33..1.35
builds:
  operator:
  - version: 2.2.0
    tag: 2.2.0
    digests:
    - sha256:c4b300498b319e6458f98310a3804d08af6680c9ce76ea64baecc57917838be4
  - version: 2.3.0
    tag: 2.3.0
    digests:
    - sha256:3899d0e6f0fcbb9e86cb100e45fdbc6fada2840cfe99bf2f765ac03887981994
  - version: 2.3.1
    tag: 2.3.1
    digests:
    - sha256:a6495c8e13d9fe3f50df12219e9d9cf64fa610fe5680a0a78d0e5c4fb3be2456
  - version: 2.4.0
    tag: 2.4.0
    digests:
    - sha256:3012437bcfe793eaf34258aa44bb3bc404e7702711aefe4183324ee2d6928240
  - version: 2.4.1
    tag: 2.4.1
    digests:
    - sha256:bb11faa3081ce62718ea2ea8d4ee7151efa0491b26080850f3c9d126f1dd78b4
  - version: 2.5.0
    tag: 2.5.0
    digests:
    - sha256:bebe17db0f2a33a23424b67c5d41654c16e546b6545a8cb4c2b9af1f4d73bd7b
    - sha256:d22b19c5ab0cd7267bb013f98b40465bc8669a533aeb571a98899c233b92e9e4
  - version: 2.5.1
    tag: 2.5.1
    digests:
    - sha256:1203d46708f867653739c100c4f55fec310ee1e58fefaa8e73fe8b2baf90eea3
    - sha256:e2697ebaae5c98100d86f0521f1b660d933d0df339ecd16f2384b141b5d2bdfa
  - version: 2.6.0
    tag: 2.6.0
    digests:
    - sha256:4e545bebaa66e43c1c0707bb576b4047ca5dd6fc0f4fb326b553cba744b337ae
    - sha256:fb1b6b08e986a21b30ce5e538c54e92e5fd978cd62abf17856c74582a237e931
  - version: 2.7.0
    tag: 2.7.0
    digests:
    - sha256:055da3233a7765f22b318c97223909c20ecbbc9f34c6a8f7845d04ade51364ca
    - sha256:96e4e3d7e4bcbd4880adebc5ccb958c0f4385298f0becdef2eb14b81fab407e5
  - version: 2.8.0
    tag: 2.8.0
    digests:
    - sha256:18445bd761ac3f77901f0e9eddd79b295d28b779779a29bb2d69eb51c32e3815
    - sha256:e34a185e1b295ff627facd3cfbdfc31f32bab714eac550de5e6da00abd9053e2
  - version: 2.8.1
    tag: 2.8.1
    digests:
    - sha256:018b0063352fff83d7850d732c80ba6a938c425ac2d9ac7e9a0a270361ff3fc0
    - sha256:ce7e6f612d4cef4ef86f06521549f3e3c4e1fe8ecf794feff6f3205667863792
  - version: 2.8.2
    tag: 2.8.2
    digests:
    - sha256:e2a6f66f0a5ad5e91bbf9ca32da5ab88b21c47444cd6d044eb70d9d7676419db
    - sha256:ea615828b4284e008e2b551c1943f06d72b064b27c137dd27b5cb1b64742f600
  - version: 2.9.0
    tag: 2.9.0
    digests:
    - sha256:1990ab3568a25fbe4fbb85bc0a524c72458b6d4419f2d96a6ef61874da83ea96
    - sha256:470f0a141973c91474b9337c92773aa467a2145ff5ad74fc4731a11beb446083
  - version: 3.0.0
    tag: 3.0.0
    digests:
    - sha256:3bcbaec261b2e67c81b3812a4b220c859434b6791c53ee1fb7ecb66bd179de56
    - sha256:5aacf965c3d7bc89a23e1292ae47c2ef89d590e77677d793e15f56b11e5d67f7
  postgres:
  - version: "12.14"
    tag: 2.2.0-ppg12-postgres
    digests:
    - sha256:20703450ccc4f1d020b54b22809ca0814b16c49d0894d73cdaafccf31beb6a26
  - version: "12.17"
    tag: 2.3.1-ppg12-postgres
    digests:
    - sha256:9f03b40a2b0a013a38739b97aeccf6590ba622c713c2fdd6346fbe219c0cb6cb
    - sha256:f65fec42a82c937ea0ce1b25898a245d469375ed6ffddd2a396a032c86ccc2ee
  - version: "12.19"
    tag: 2.4.1-ppg12.19-postgres
    digests:
    - sha256:170f11a418e5fa2962ab94570d5d132d40184101c844f82e5e4aa9d4fd8e7a69
  - version: "12.20"
    tag: 2.5.1-ppg12.20-postgres
    digests:
    - sha256:f053767e38a5889ed3b5cbb07ccb1c05d81f63faaa4b648d61373b6d57e6fe0c
  - version: "13.10"
    tag: 2.2.0-ppg13-postgres
    digests:
    - sha256:c6dea3348111b24036e1e88b8efd5a9af94934793ee2d763c20f320100b22e45
  - version: "13.13"
    tag: 2.3.1-ppg13-postgres
    digests:
    - sha256:e6fd0b1f84d9ecf1baab04b477720ae46faf7f1df031b36dcf4eb94b4bdfc0d1
    - sha256:ed35081003219e7c8cc6120c807f12a988fbe73c355698daddf196b3b10ee073
  - version: "13.15"
    tag: 2.4.1-ppg13.15-postgres
    digests:
    - sha256:8b805570442447394be88edefdefbbc4edfc9d10f094840708756e3dc4a2f518
  - version: "13.16"
    tag: 2.5.0-ppg13.16-postgres
    digests:
    - sha256:8e1b90876038fdc2301f20996aa7d35eb299c85597d7025489aa3ca47ec6f9d4
  - version: "13.20"
    tag: 2.6.0-ppg13.20-postgres
    digests:
    - sha256:66ff97144359624e7b6ae5dc7c8be2e308bdd13f86d720128438dc39594d8360
    - sha256:95f25de125cd43e825dea64be943e097459cfda09550877fbf460626913a2e9d
  - version: "13.21"
    tag: 2.7.0-ppg13.21-postgres
    digests:
    - sha256:2c9a05399b34cfe79698bdaab66db8fdaece0db7b1fa34441124cccdbe375255
  - version: "13.22"
    tag: 13.22-1
    digests:
    - sha256:2989dcc4919c8381dc970b2286dadec45c8a53067b48f2bcfff7c7c042b3a654
  - version: "13.23"
    tag: 13.23-2
    digests:
    - sha256:03d8d76d844495d07d1eae3fe5767a1c8130fba0a29c6c1353e872601380f9da
    - sha256:39ef40f72704e8e782ed43fb5a5072ee557fd410b85b9d2177b332ce39b888f5
  - version: "14.7"
    tag: 2.2.0-ppg14-postgres
    digests:
    - sha256:5f628a8a98c4ce2c25ae2b5db53c1515d94d86edef1e97b48c0059fdaff60f22
  - version: "14.10"
    tag: 2.3.1-ppg14-postgres
    digests:
    - sha256:8476acea85f323f8f22e96c1aef59d84ad3997b2ccc3b1ab9d3eb70b734d5f8c
    - sha256:c8a364d758af425c29bce874d62a568ecfb01b81e99546fab5cce159406a112d
  - version: "14.12"
    tag: 2.4.1-ppg14.12-postgres
    digests:
    - sha256:121f25cc4477014708f72e642a3866ceea3dbefc950b3a3c08e1b665cce6e9f6
  - version: "14.13"
    tag: 2.5.0-ppg14.13-postgres
    digests:
    - sha256:69d6c44b89399fc89384125392228c3992267a930802ec2c4e57f9ce03a0719f
  - version: "14.17"
    tag: 2.6.0-ppg14.17-postgres
    digests:
    - sha256:31dd06dd76df480da58638c1ae14cbff762b1057701ccc20af9bc86c264b4962
    - sha256:dd878287c95dff4d4b2ed89f566aa6996378f864f0bdc4b09139134f9dbc8b6c
  - version: "14.18"
    tag: 2.7.0-ppg14.18-postgres
    digests:
    - sha256:a24059edd9864f7dc9607c3e2964844f417718a5b9f471ceb98c0a0d774a4bca
  - version: "14.19"
    tag: 14.19-1
    digests:
    - sha256:052e7fd765b790ad2321675e8f2b273fe705512afda5004c4d2a4da78489bfb0
  - version: "14.20"
    tag: 14.20-2
    digests:
    - sha256:011bae00abeb266352aa6c8e127396b0a3fb5877f0112f5291172624b5556120
    - sha256:e926d10167ba73da8e2c75218256cd99c68ca9072fd1b9b1ed4b00822a165ab0
  - version: "14.22"
    tag: 14.22-1
    digests:
    - sha256:2e854233f37877edf5a1920de5749a96eb0d81022b2270e00446889a6a3d6140
    - sha256:93034300269680d1f024be3f500590f39a3eae91868ec6ec32c5689d76b2e999
  - version: "14.23"
    tag: 14.23-1
    digests:
    - sha256:88925bdfc04d7dec629230c3b0f31daf7f9aed8757b2456a4439475a6b3175f5
    - sha256:d04d3e1c41fd0c9fe438ab04081c555e1edafaed9a33f2979c7b0080045ff5fd
  - version: "15.2"
    tag: 2.2.0-ppg15-postgres
    digests:
    - sha256:762874bd5dab6984942c96bb31bcfda5348e7a511f7383f282620bff48669f5f
  - version: "15.5"
    tag: 2.3.1-ppg15-postgres
    digests:
    - sha256:a8ef34191c6d29f93f4a9fdde3f97f89284d67726719c94f1f7f14bd2312677e
    - sha256:acf758be2fa11172e8b9ccea9355c2406c76c711c9ac3cdbd56c2eac6eaf5395
  - version: "15.7"
    tag: 2.4.1-ppg15.7-postgres
    digests:
    - sha256:8d58c8e9d7c54849854027c36905c149fa1db5ea4e8d13b3e6cb69d6e8128c7f
  - version: "15.8"
    tag: 2.5.0-ppg15.8-postgres
    digests:
    - sha256:595a5f83d83d5a8e811aa9ab275ad932898766e2b3287b517b84d366608617f7
  - version: "15.12"
    tag: 2.6.0-ppg15.12-postgres
    digests:
    - sha256:db6d09dcb2e6f4c3a10de521fe0b008df0675741ee062fdbcaabfd4a466200d1
    - sha256:e8119c8818589be6eb88cc4fec8a0ccb8784bb4f4801ca46eb2af6ebb0a9ef1f
  - version: "15.13"
    tag: 2.7.0-ppg15.13-postgres
    digests:
    - sha256:c93f52ea1d6ec955a368c4539b843a9c57ee4a5acc907f0dfb59ae3018560d1b
  - version: "15.14"
    tag: 15.14-1
    digests:
    - sha256:8280ba2410235e8266761004a2f180fe3999203e69772eb822959cf1849bd967
  - version: "15.15"
    tag: 15.15-2
    digests:
    - sha256:100ef9920d70d0ff53a0466f9b077ba3f1828c31b330a08a6e6e11802b870178
    - sha256:9ace25f15a319ec741ab32502d4818874a981c38dbb22625e8f2f67bf42bb558
  - version: "15.17"
    tag: 15.17-1
    digests:
    - sha256:0b3faf1329c018f155aa9eb182f99b4a008f8f25b549f4cef98581002ca57d01
    - sha256:64c9c06271eb24552fba4f766992b9228cfd99fbaafc93313ebba10d91bcda25
  - version: "15.18"
    tag: 15.18-1
    digests:
    - sha256:60728795a6e954d9255526a208e8e9e8e93278d4c1e89004f2999a6ccb196eea
    - sha256:78b1b7488a897ffaf609c8d1edc6c5a27b76a3c697bbb24db5f2dec3fd66ee34
  - version: "16.1"
    tag: 2.3.1-ppg16-postgres
    digests:
    - sha256:2f329755dda215e233512c6e453a850bfc7505a7dfceb3a6ed64b8b84e532c15
    - sha256:fb5620c013f601c4925cff49f525cc26ed006e03bfadfd48fee6e0a09cf6de74
  - version: "16.3"
    tag: 2.4.1-ppg16.3-postgres
    digests:
    - sha256:8248b290a88b881f1871fbca0de7da1acace31f94f795d1990e3ca3ca5dd3636
  - version: "16.4"
    tag: 2.5.0-ppg16.4-postgres
    digests:
    - sha256:d5758f6172f7715c7644eaecf7f9d079b6516bff0a98f3fd9cd5a29af90d6698
  - version: "16.8"
    tag: 2.6.0-ppg16.8-postgres
    digests:
    - sha256:7dc40246ace22dbc5e84b27d756ac9d412ad5ebba2f99889644c427801a34a18
    - sha256:7ecc5320ae341778140dd90e1e628ab3552f12cd4fb07e93070b034dc9e6c776
  - version: "16.9"
    tag: 2.7.0-ppg16.9-postgres
    digests:
    - sha256:0787088575b4e4fec368acbcf4dd7aea49620ec4524451e3b44ed424fb0eeebb
  - version: "16.10"
    tag: 16.10-1
    digests:
    - sha256:ba1aede456a938f85c9614bb70c50ce264ec68b659917a3a0847112e42bc9259
  - version: "16.11"
    tag: 16.11-2
    digests:
    - sha256:4cd7092284bf323893c75349a5f6c0f4948d8e602fa213210e3efca28cfc2f1d
    - sha256:80882a55997c58b7a4dd5defc6482d99dc31c11fbd206f788e540a74ffab4823
  - version: "16.13"
    tag: 16.13-1
    digests:
    - sha256:36ae43818f7e1414332549ef5361ed3874e3f3ad2c430e07dcea7552d8c8b362
    - sha256:b4771737ee43d576437fa301bd0f15f7477b0058f3d8d58f5c7e8349412c0c94
  - version: "16.14"
    tag: 16.14-1
    digests:
    - sha256:ad84dc4fa537a5ba03c7c1f51f9a1ee959132155b6943d02cb0d614fc57e4271
    - sha256:f377d7fd5e5e3eae56ef5886aa77691c436269bae5decb706130061286080465
  - version: "17.2"
    tag: 2.6.0-ppg17.2-postgres
    digests:
    - sha256:acb876c29ddcb8ca3d157a83e2b0e8410dabbd0c4c35257fa8f66a9f0b981fda
  - version: "17.4"
    tag: 2.6.0-ppg17.4-postgres
    digests:
    - sha256:142ea1573c67fdb60a197352c576a1d01da247eee3b3fc0f09e86dd4c916cc82
  - version: 17.5.2
    tag: 2.7.0-ppg17.5.2-postgres
    digests:
    - sha256:cfb99ebeec00ab6efb4fca4a8da2b8c3b489dd792bd2f907848197ba09bc9553
  - version: "17.6"
    tag: 17.6-1
    digests:
    - sha256:ce91a339a511d91d9f1946708d7ca326572796b642d2a022a1d52a2adff8a08b
  - version: "17.7"
    tag: 17.7-2
    digests:
    - sha256:418739df35451d22cc4742fee8f12597bb469304300d7d78ba437ecd3ad03f35
    - sha256:7beb6a0d9fd4c4e8125c5cb43c48e8b189a4dca7b4f1ec1e433b49956d4203d6
    - sha256:c4eec3a4fc8a5d7ba6a631a19f7387f5e34ca9ddcc8ba34bdc6709159be2c3ac
  - version: "17.9"
    tag: 17.9-1
    digests:
    - sha256:921279b3b85c6595ba3cbd67856c456f8f4b711b270f8473ff5acbd82781a43d
    - sha256:deca076dc5b837d9f7712de4ed007e019900d09c629fcba53d35b7ec47f4b308
  - version: "17.10"
    tag: 17.10-1
    digests:
    - sha256:6416424e58765b9434f18905f0338d466cb79bafc42e6a5570030c71a1323eee
    - sha256:720bf87ef8cda340f833981a674d5dc71283cb39af3fd4ef97eff4ccf910b87a
  - version: "18.1"
    tag: 18.1-3
    digests:
    - sha256:23522ee9c1abda0b9cbb40c4b414328dafc10596506731954a5754e8b6994e76
    - sha256:940859b7c45d1217ba852e8c5e5500832daf61c6914d5af33808251cb23f0102
    - sha256:eb3472dac500816d155d7e18b314c1e614b201ecc68912b31fb5144c7b91cacb
  - version: "18.3"
    tag: 18.3-1
    digests:
    - sha256:97531c11ffaf33f677f7e8062783e9ce13d1cd2618cb88c56d6387bf92720dcb
    - sha256:f7f2af7cd155162fcffbd2a09e28918795db4ca1d1119c60b61a0d7c2f146ee7
  - version: "18.4"
    tag: 18.4-1
    digests:
    - sha256:ca25cc5e291cf2307d9ec4c29811c6f6d93171f98dd2cb4c69d2036f07517a7d
    - sha256:fae3368e04b80f4eb887621724074db4db279ca59743aacb47de51b468d514f5
  pmm:
  - version: 2.37.0
    tag: 2.37.0
  - version: 2.41.0
    tag: 2.41.0
  - version: 2.42.0
    tag: 2.42.0
  - version: 2.43.1
    tag: 2.43.1
  - version: 2.44.0
    tag: 2.44.0
  - version: 2.44.1-1
    tag: 2.44.1-1
  - version: 3.3.0
    tag: 3.3.0
  - version: 3.3.1
    tag: 3.3.1
  - version: 3.4.1
    tag: 3.4.1
  - version: 3.5.0
    tag: 3.5.0
  - version: 3.6.0
    tag: 3.6.0
  - version: 3.7.1
    tag: 3.7.1
  pgbouncer:
  - version: 1.22.1
    tag: 2.4.1-ppg16.3-pgbouncer1.22.1
  - version: 1.23.1
    tag: 2.6.0-ppg17.2-pgbouncer1.23.1
  - version: 1.24.0
    tag: 2.6.0-ppg17.4-pgbouncer1.24.0
  - version: 1.24.1
    tag: 1.24.1
  - version: 1.24.1-1
    tag: 1.24.1-1
  - version: 1.25.0-1
    tag: 1.25.0-1
  - version: 1.25.1-1
    tag: 1.25.1-1
  - version: 1.25.2-1
    tag: 1.25.2-1
  pgbackrest:
  - version: 2.51-1
    tag: 2.4.1-ppg16.3-pgbackrest2.51-1
  - version: 2.53-1
    tag: 2.5.0-ppg16.4-pgbackrest2.53-1
  - version: 2.54.0
    tag: 2.6.0-ppg17.2-pgbackrest2.54.0
  - version: 2.54.2
    tag: 2.6.0-ppg17.4-pgbackrest2.54.2
  - version: 2.55.0
    tag: 2.55.0
  - version: 2.56.0-1
    tag: 2.56.0-1
  - version: 2.57.0-1
    tag: 2.57.0-1
  - version: 2.58.0-1
    tag: 2.58.0-1
  - version: 2.58.0-2
    tag: 2.58.0-2
# From the tags of https://github.com/percona/percona-helm-charts.
charts:
  - name: pg-operator
    versions:
      [{2.2.0..2.2.2: 2.2.0}, {2.3.0..2.3.2: 2.3.0}, {2.3.3..2.3.6: 2.3.1}, 2.4.0, {2.4.1..2.4.2: 2.4.1}, 2.5.0,
       2.5.1, 2.6.0, 2.7.0, 2.8.0, 2.8.1, 2.8.2, 2.9.0, 3.0.0]
    let:
      registry: >-
        chart.version.atLeast('2.7') ? 'docker.io/'
        : chart.version in ['2.3.2', '2.3.3'] ? 'registry-1.percona.com/' : ''
    image: >-
      coalesce(values.image,
        coalesce(values.operatorImageRepository, registry + 'percona/percona-postgresql-operator') + ':' + version)
    replicas: values.replicaCount
    env:
      # Before 2.3 the chart sets another variable, which the profile does not read.
      WATCH_NAMESPACE: >-
        chart.version.below('2.3') ? null
        : !empty(values.watchNamespace) ? values.watchNamespace : values.watchAllNamespaces ? '' : ns
      DISABLE_TELEMETRY: coalesce(values.disableTelemetry, false)
