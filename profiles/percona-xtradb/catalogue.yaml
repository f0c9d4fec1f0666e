format: 1
date: "2026-07-23"
releases:
- version: 1.10.0
  certifies:
    mysql:
    - 5.7.26-31.37
    - 5.7.27-31.39
    - 5.7.28-31.41.2
    - 5.7.29-31.43
    - 5.7.30-31.43
    - 5.7.31-31.45
    - 5.7.31-31.45.2
    - 5.7.32-31.47
    - 5.7.33-31.49
    - 5.7.34-31.51
    - 5.7.35-31.53
    - 8.0.19-10.1
    - 8.0.20-11.1
    - 8.0.20-11.2
    - 8.0.21-12.1
    - 8.0.22-13.1
    - 8.0.23-14.1
    - 8.0.25-15.1
    haproxy:
    - 2.3.14
    - 2.3.15
    proxysql:
    - 2.0.18
    - 2.0.18-2
    backup:
    - 2.4.24
    - 2.4.24-2
    - 8.0.23
    - 8.0.25
    pmm:
    - 2.23.0
- version: 1.11.0
  certifies:
    mysql:
    - 5.7.26-31.37
    - 5.7.27-31.39
    - 5.7.28-31.41.2
    - 5.7.29-31.43
    - 5.7.30-31.43
    - 5.7.31-31.45
    - 5.7.31-31.45.2
    - 5.7.32-31.47
    - 5.7.33-31.49
    - 5.7.34-31.51
    - 5.7.35-31.53
    - 5.7.36-31.55
    - 8.0.19-10.1
    - 8.0.20-11.1
    - 8.0.20-11.2
    - 8.0.21-12.1
    - 8.0.22-13.1
    - 8.0.23-14.1
    - 8.0.25-15.1
    - 8.0.27-18.1
    haproxy:
    - 2.4.15
    proxysql:
    - 2.3.2-1.1
    backup:
    - 2.4.26-1
    - 8.0.27
    pmm:
    - 2.28.0
- version: 1.12.0
  certifies:
    mysql:
    - 5.7.26-31.37
    - 5.7.27-31.39
    - 5.7.28-31.41.2
    - 5.7.29-31.43
    - 5.7.30-31.43
    - 5.7.31-31.45
    - 5.7.31-31.45.2
    - 5.7.32-31.47
    - 5.7.33-31.49
    - 5.7.34-31.51
    - 5.7.35-31.53
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 8.0.19-10.1
    - 8.0.20-11.1
    - 8.0.20-11.2
    - 8.0.21-12.1
    - 8.0.22-13.1
    - 8.0.23-14.1
    - 8.0.25-15.1
    - 8.0.27-18.1
    - 8.0.29-21.1
    - 8.0.31-23.2
    haproxy:
    - 2.5.6
    proxysql:
    - 2.4.4-1.2
    backup:
    - 2.4.26
    - 8.0.30
    - 8.0.32
    pmm:
    - 2.32.0
- version: 1.13.0
  certifies:
    mysql:
    - 5.7.33-31.49
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 8.0.23-14.1
    - 8.0.25-15.1
    - 8.0.29-21.1
    - 8.0.31-23.2
    - 8.0.32-24.2
    haproxy:
    - 2.6.12
    proxysql:
    - 2.5.1-1.1
    backup:
    - 2.4.28
    - 8.0.32
    pmm:
    - 2.38.0
- version: 1.14.0
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.25-15.1
    - 8.0.29-21.1
    - 8.0.31-23.2
    - 8.0.32-24.2
    - 8.0.35-27.1
    - 8.0.36-28.1
    haproxy:
    - 2.8.5
    proxysql:
    - 2.5.5-1.1
    - 2.5.5-1.2
    backup:
    - 2.4.29
    - 8.0.35
    - 8.0.35-2
    pmm:
    - 2.41.1
    - 2.41.2
- version: 1.14.1
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.25-15.1
    - 8.0.29-21.1
    - 8.0.31-23.2
    - 8.0.32-24.2
    - 8.0.35-27.1
    - 8.0.36-28.1
    haproxy:
    - 2.8.5
    proxysql:
    - 2.5.5-1.1
    - 2.5.5-1.2
    backup:
    - 2.4.29
    - 8.0.35
    - 8.0.35-2
    pmm:
    - 2.41.1
    - 2.41.2
- version: 1.15.0
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.29-21.1
    - 8.0.31-23.2
    - 8.0.32-24.2
    - 8.0.35-27.1
    - 8.0.36-28.1
    haproxy:
    - 2.8.5
    proxysql:
    - 2.5.5
    backup:
    - 2.4.29
    - 8.0.35
    pmm:
    - 2.42.0
- version: 1.15.1
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.29-21.1
    - 8.0.31-23.2
    - 8.0.32-24.2
    - 8.0.35-27.1
    - 8.0.36-28.1
    haproxy:
    - 2.8.5
    proxysql:
    - 2.5.5
    backup:
    - 2.4.29
    - 8.0.35
    pmm:
    - 2.42.0
- version: 1.16.0
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.31-23.2
    - 8.0.32-24.2
    - 8.0.35-27.1
    - 8.0.36-28.1
    - 8.0.39-30.1
    haproxy:
    - 2.8.11
    proxysql:
    - 2.7.1
    backup:
    - 2.4.29
    - 8.0.35
    pmm:
    - 2.44.0
- version: 1.16.1
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.31-23.2
    - 8.0.32-24.2
    - 8.0.35-27.1
    - 8.0.36-28.1
    - 8.0.39-30.1
    haproxy:
    - 2.8.11
    proxysql:
    - 2.7.1
    backup:
    - 2.4.29
    - 8.0.35
    pmm:
    - 2.44.0
- version: 1.17.0
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.32-24.2
    - 8.0.35-27.1
    - 8.0.36-28.1
    - 8.0.39-30.1
    - 8.0.41-32.1
    haproxy:
    - 2.8.14
    proxysql:
    - 2.7.1
    backup:
    - 2.4.29
    - 8.0.35
    pmm:
    - 2.44.0
    - 2.44.1-1
- version: 1.18.0
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.35-27.1
    - 8.0.36-28.1
    - 8.0.39-30.1
    - 8.0.41-32.1
    - 8.0.42-33.1
    - 8.4.5-5.1
    haproxy:
    - 2.8.15
    proxysql:
    - 2.7.3
    backup:
    - 2.4.29
    - 8.0.35-34.1
    - "8.4"
    pmm:
    - 2.44.1-1
    - 3.3.1
- version: 1.19.0
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.36-28.1
    - 8.0.39-30.1
    - 8.0.41-32.1
    - 8.0.42-33.1
    - 8.0.44-35.1
    - 8.4.5-5.1
    - 8.4.7-7.1
    haproxy:
    - 2.8.17
    proxysql:
    - 2.7.3-1.2
    backup:
    - 2.4.29
    - 8.0.35-34.1
    - "8.4"
    pmm:
    - 2.44.1-1
    - 3.5.0
- version: 1.19.1
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.36-28.1
    - 8.0.39-30.1
    - 8.0.41-32.1
    - 8.0.42-33.1
    - 8.0.44-35.1
    - 8.4.5-5.1
    - 8.4.7-7.1
    haproxy:
    - 2.8.17
    proxysql:
    - 2.7.3-1.2
    backup:
    - 2.4.29
    - 8.0.35-34.1
    - "8.4"
    pmm:
    - 2.44.1-1
    - 3.5.0
- version: 1.20.0
  certifies:
    mysql:
    - 5.7.34-31.51
    - 5.7.36-31.55
    - 5.7.39-31.61
    - 5.7.42-31.65
    - 5.7.44-31.65
    - 8.0.39-30.1
    - 8.0.41-32.1
    - 8.0.42-33.1
    - 8.0.44-35.1
    - 8.0.45-36.1
    - 8.4.5-5.1
    - 8.4.7-7.1
    - 8.4.8-8.1
    haproxy:
    - 2.8.18-1
    proxysql:
    - 2.7.3-1.3
    backup:
    - 2.4.29
    - 8.0.35-35.1
    - "8.4"
    pmm:
    - 2.44.1-1
    - 3.8.0
kubernetes:
  "1.10": 1.17..1.22
  "1.11": 1.20..1.23
  "1.12": 1.21..1.24
  "1.13": 1.23..1.27
  "1.14": 1.24..1.29
  "1.15": 1.27..1.30
  "1.16": 1.28..1.31
  "1.17": 1.29..1.32
  "1.18": 1.30..1.33
  "1.19": 1.31..1.34
  "1.20": 1.33..1.36
builds:
  operator:
  - version: 1.10.0
    tag: 1.10.0
    digests:
    - sha256:73d2266258b700a691db6196f4b5c830845d34d57bdef5be5ffbd45e88407309
  - version: 1.11.0
    tag: 1.11.0
    digests:
    - sha256:69501813d433aba1b9bd0babf7b7033000696da2a4c7fc582dac00c79a100c82
  - version: 1.12.0
    tag: 1.12.0
    digests:
    - sha256:fbbf093bf7681e0784dd817ac311dea815140ce53aa9cdc79ada0bba067b06a8
  - version: 1.13.0
    tag: 1.13.0
    digests:
    - sha256:c674d63242f1af521edfbaffae2ae02fb8d010c0557a67a9c42d2b4a50db5243
  - version: 1.14.0
    tag: 1.14.0
    digests:
    - sha256:370f425280233a6beaed74d8173a2b836145596d1feb05fe1c8831d382a101db
    - sha256:5aaddf5d88fbe34cb5ee5ee042b116a162273a4863c856f66909231fe6f8d502
  - version: 1.14.1
    tag: 1.14.1
    digests:
    - sha256:001c85b7348c68f96846925fa4baeae7df040e4e238303e0e358737eb73323cb
    - sha256:591d25164446e6e7fe7b6b6b66829bdf2487e4309a4411d859bb310867e33580
  - version: 1.15.0
    tag: 1.15.0
    digests:
    - sha256:7cf8004be6c4754857dd7e8c2f108c1473c32cdba0251b5d5e73a0b6046d147f
    - sha256:b8c271e3a53b86b4a5201e051d211b8ef27601b8c06848fde7d2056efbd635bf
  - version: 1.15.1
    tag: 1.15.1
    digests:
    - sha256:16a0078b5ededc4ae346168ee005aedf17f9ddddebf1eca067244d2f907bb7fa
    - sha256:862c0be9f278aed33c521dabb55986b33da5eddb52cc99e205c7bb8feac9b22f
  - version: 1.16.0
    tag: 1.16.0
    digests:
    - sha256:c0a75755218c19834e586643f75f61efd4964199147fa969d01fd3d881d03fbe
    - sha256:ddab83ee4610df03636bbbfb159379b96ef36593681879997d74ebe0d08e0ef9
  - version: 1.16.1
    tag: 1.16.1
    digests:
    - sha256:43fd8ced51adad59394d69e3a1fc8be897668d789049be8f5dd9984672223e72
    - sha256:dcba85dd7a8a164498362c2d3a73af3411e894dd6c01e600a92ddd3fb12122de
  - version: 1.17.0
    tag: 1.17.0
    digests:
    - sha256:2b61ed62848521071bea18988461e99123ea5d5a92465ab046d0f179b5c0b8ac
    - sha256:da9aa5c7cb546c60624b927bdd273fc3646bc5a027bcc6f138291bad4da9b7b8
  - version: 1.18.0
    tag: 1.18.0
    digests:
    - sha256:0eca0b096482c7d09792c15fee00dbdcd0fbf3cd487dab60eb2774b025681e85
    - sha256:bdb7a0ff6b78e98b16f8b521e91682202b6d404202283b34b8168013d5c06356
  - version: 1.19.0
    tag: 1.19.0
    digests:
    - sha256:1ed2a5ab22ee7588aa17ec2339876dc72c9724dc9a81506ff449a2b1aa085024
    - sha256:6ccbac5e74f5b5309fd4788c5b8d91d5abd01850a4a356ad9eff9f82d20afb51
  - version: 1.19.1
    tag: 1.19.1
    digests:
    - sha256:937a583f0031f45175aee2e5c7a380bbaa9a35046f0e7cae8cd900c44732c4f8
    - sha256:d1939659a5d331db9fae970dee42fd25f083d1955330e9043fe4cb862ff19326
  - version: 1.20.0
    tag: 1.20.0
    digests:
    - sha256:be5a849048acbc1df6a7d402c9e47f747a04c1a073eaced08f3f71f04403c3aa
    - sha256:d33f956cabb221808512def602f27e1d8c33883e04353ee8f2a3412df9a9ac81
  mysql:
  - version: 5.7.26-31.37
    tag: 5.7.26-31.37
    digests:
    - sha256:9d43d8e435e4aca5c694f726cc736667cb938158635c5f01a0e9412905f1327f
  - version: 5.7.27-31.39
    tag: 5.7.27-31.39
    digests:
    - sha256:7d8eb4d2031c32c6e96451655f359d8e5e8e047dc95bada9a28c41c158876c26
  - version: 5.7.28-31.41.2
    tag: 5.7.28-31.41.2
    digests:
    - sha256:fccd6525aaeedb5e436e9534e2a63aebcf743c043526dd05dba8519ebddc8b30
  - version: 5.7.29-31.43
    tag: 5.7.29-31.43
    digests:
    - sha256:85fb479de073770280ae601cf3ec22dc5c8cca4c8b0dc893b09503767338e6f9
  - version: 5.7.30-31.43
    tag: 5.7.30-31.43
    digests:
    - sha256:b03a060e9261b37288a2153c78f86dcfc53367c36e1bcdcae046dd2d0b0721af
  - version: 5.7.31-31.45
    tag: 5.7.31-31.45
    digests:
    - sha256:3852cef43cc0c6aa791463ba6279e59dcdac3a4fb1a5616c745c1b3c68041dc2
  - version: 5.7.31-31.45.2
    tag: 5.7.31-31.45.2
    digests:
    - sha256:0decf85c7c7afacc438f5fe355dc8320ea7ffc7018ca2cb6bda3ac0c526ae172
  - version: 5.7.32-31.47
    tag: 5.7.32-31.47
    digests:
    - sha256:7b095019ad354c336494248d6080685022e2ed46e3b53fc103b25cd12c95952b
  - version: 5.7.33-31.49
    tag: 5.7.33-31.49
    digests:
    - sha256:f0a4bbb0ec5adff2a2d3e88194b3dcac479266ca29da028f0dfb22f55449ac17
  - version: 5.7.34-31.51
    tag: 5.7.34-31.51
    digests:
    - sha256:f8d51d7932b9bb1a5a896c7ae440256230eb69b55798ff37397aabfd58b80ccb
  - version: 5.7.35-31.53
    tag: 5.7.35-31.53
    digests:
    - sha256:4cc61888821d5b96942ebd1637e5622a1bccc607f6b7e0043dee3d430460ea75
  - version: 5.7.36-31.55
    tag: 5.7.36-31.55
    digests:
    - sha256:c7bad990fc7ca0fde89240e921052f49da08b67c7c6dc54239593d61710be504
  - version: 5.7.39-31.61
    tag: 5.7.39-31.61
    digests:
    - sha256:9013170a71559bbac92ba9c2e986db9bda3a8a9e39ee1ee350e0ee94488bb6d7
  - version: 5.7.42-31.65
    tag: 5.7.42-31.65
    digests:
    - sha256:9dab86780f86ec9caf8e1032a563c131904b75a37edeaec159a93f7d0c16c603
  - version: 5.7.44-31.65
    tag: 5.7.44-31.65
    digests:
    - sha256:36fafdef46485839d4ff7c6dc73b4542b07031644c0152e911acb9734ff2be85
  - version: 8.0.19-10.1
    tag: 8.0.19-10.1
    digests:
    - sha256:1058ae8eded735ebdf664807aad7187942fc9a1170b3fd0369574cb61206b63a
  - version: 8.0.20-11.1
    tag: 8.0.20-11.1
    digests:
    - sha256:54b1b2f5153b78b05d651034d4603a13e685cbb9b45bfa09a39864fa3f169349
  - version: 8.0.20-11.2
    tag: 8.0.20-11.2
    digests:
    - sha256:feda5612db18da824e971891d6084465aa9cdc9918c18001cd95ba30916da78b
  - version: 8.0.21-12.1
    tag: 8.0.21-12.1
    digests:
    - sha256:d95cf39a58f09759408a00b519fe0d0b19c1b28332ece94349dd5e9cdbda017e
  - version: 8.0.22-13.1
    tag: 8.0.22-13.1
    digests:
    - sha256:1295af1153c1d02e9d40131eb0945b53f7f371796913e64116bf2caa77dc186d
  - version: 8.0.23-14.1
    tag: 8.0.23-14.1
    digests:
    - sha256:8109f7ca4fc465ba862c08021df12e77b65d384395078e31e270d14b77810d79
  - version: 8.0.25-15.1
    tag: 8.0.25-15.1
    digests:
    - sha256:529e979c86442429e6feabef9a2d9fc362f4626146f208fbfac704e145a492dd
  - version: 8.0.27-18.1
    tag: 8.0.27-18.1
    digests:
    - sha256:a0fced75ecd2cd164dd9937917440911aed972476d48a2b8a84fe832bc67e43a
  - version: 8.0.29-21.1
    tag: 8.0.29-21.1
    digests:
    - sha256:96c6bb8189280aeb773e74ed46aa41c01781b62947ed70c89efeb9f41c367ee7
  - version: 8.0.31-23.2
    tag: 8.0.31-23.2
    digests:
    - sha256:e47110307e9733fbcc55e5587652e41bbcf794063b021533d5e705062da97927
    - sha256:ed1ceea0b594ae34a92c891b4e42bc543d24999c82e47382cf53e33be4ae1d71
  - version: 8.0.32-24.2
    tag: 8.0.32-24.2
    digests:
    - sha256:1f978ab8912e1b5fc66570529cb7e7a4ec6a38adbfce1ece78159b0fcfa7d47a
  - version: 8.0.35-27.1
    tag: 8.0.35-27.1
    digests:
    - sha256:1ef24953591ef1c1ce39576843d5615d4060fd09458c7a39ebc3e2eda7ef486b
  - version: 8.0.36-28.1
    tag: 8.0.36-28.1
    digests:
    - sha256:b5cc4034ccfb0186d6a734cb749ae17f013b027e9e64746b2c876e8beef379b3
    - sha256:ed99f585a27257726a985fee5f50cd957f94f5b9ae70a5d2f0fa1e68336f3abe
  - version: 8.0.39-30.1
    tag: 8.0.39-30.1
    digests:
    - sha256:6a53a6ad4e7d2c2fb404d274d993414a22cb67beecf7228df9d5d994e7a09966
  - version: 8.0.41-32.1
    tag: 8.0.41-32.1
    digests:
    - sha256:8a6799cbded5524c6979442f8d7097831c8c6481f5106a856b44b2791ccaf0fb
    - sha256:d9c84884a12631306d5a33a079e30bf7b65d3d380b07b397d7b1b6a642cc6bff
  - version: 8.0.42-33.1
    tag: 8.0.42-33.1
    digests:
    - sha256:476851339090e44bb72760ae718fc36beb73a6028a29459e849271649018d546
    - sha256:629df45009f49f299ab333da33498c2bc4a3dcc75015b37bb622015c21b0ff9d
  - version: 8.0.44-35.1
    tag: 8.0.44-35.1
    digests:
    - sha256:33a0f32c1d42cf6e74f45aeebd6422cfdea6c8c8bc3cce600e46c4661b0183be
    - sha256:34d7e23a42b9d009039a1a51f3068623320a002eac3498b0030cc3c6be0e36ac
    - sha256:4e1bb902cc8fb973134f828d05c785dd4fd32a94e30da773aadc8aab1f7e358a
    - sha256:f91026ec8427ace53dc31f3b00ec14cebdc0868bda921ae0713e8ad3af71ba1f
  - version: 8.0.45-36.1
    tag: 8.0.45-36.1
    digests:
    - sha256:de0c0a9300e53b3b93bb169bb6ea8d1f2e86967fa54ff5ae44ddc6dacbed7ff5
    - sha256:e34f43f3f2d3c38d27f0b32767057636b0f9dfb0b00cae28bd0fd612b51b7638
  - version: 8.4.5-5.1
    tag: 8.4.5-5.1
    digests:
    - sha256:918c54c11c96bf61bb3f32315ef6b344b7b1d68a0457a47a3804eca3932b2b17
  - version: 8.4.7-7.1
    tag: 8.4.7-7.1
    digests:
    - sha256:4c3785f5befd001ca3ae035f42c9b586447b874158b0d9b26afb8ff87658829f
    - sha256:5b18775ad62a1c5f8d8bffc63a1518360d2e7a82c1bed7cbd8a15011f6cdff9f
  - version: 8.4.8-8.1
    tag: 8.4.8-8.1
    digests:
    - sha256:a243c31fd34fec6b5f493216d9b4f4cba369d1cb06d7a2640782ec85c28e7e40
    - sha256:c901e20ed8bdb6c6a1da5195b31aa30cdaa34e5a54b8e4b2f5151f998e3eadc4
  haproxy:
  - version: 2.3.14
    tag: 1.10.0-haproxy
  - version: 2.3.15
    tag: 1.10.0-haproxy-8.0.25
  - version: 2.4.15
    tag: 1.11.0-haproxy
  - version: 2.5.6
    tag: 1.12.0-haproxy
  - version: 2.6.12
    tag: 1.13.0-haproxy
  - version: 2.8.5
    tag: 2.8.5
  - version: 2.8.11
    tag: 2.8.11
  - version: 2.8.14
    tag: 2.8.14
  - version: 2.8.15
    tag: 2.8.15
  - version: 2.8.17
    tag: 2.8.17
  - version: 2.8.18-1
    tag: 2.8.18-1
  proxysql:
  - version: 2.0.18
    tag: 1.10.0-proxysql
  - version: 2.0.18-2
    tag: 1.10.0-proxysql-8.0.25
  - version: 2.3.2-1.1
    tag: 1.11.0-proxysql
  - version: 2.4.4-1.2
    tag: 1.12.0-proxysql
  - version: 2.5.1-1.1
    tag: 1.13.0-proxysql
  - version: 2.5.5
    tag: 2.5.5
  - version: 2.5.5-1.1
    tag: 1.14.1-proxysql
  - version: 2.5.5-1.2
    tag: 1.14.1-proxysql2.5.5-1.2
  - version: 2.7.1
    tag: 2.7.1
  - version: 2.7.3
    tag: 2.7.3
  - version: 2.7.3-1.2
    tag: 2.7.3-1.2
  - version: 2.7.3-1.3
    tag: 2.7.3-1.3
  backup:
  - version: 2.4.24
    tag: 1.10.0-pxc5.7-backup
  - version: 2.4.24-2
    tag: 1.10.0-pxc5.7.35-backup
  - version: 2.4.26
    tag: 1.12.0-pxc5.7-backup
  - version: 2.4.26-1
    tag: 1.11.0-pxc5.7-backup
  - version: 2.4.28
    tag: 1.13.0-pxc5.7-backup-pxb2.4.28
  - version: 2.4.29
    tag: 2.4.29
  - version: 8.0.23
    tag: 1.10.0-pxc8.0-backup
  - version: 8.0.25
    tag: 1.10.0-pxc8.0.25-backup
  - version: 8.0.27
    tag: 1.11.0-pxc8.0-backup
  - version: 8.0.30
    tag: 1.12.0-pxc8.0-backup
  - version: 8.0.32
    tag: 1.13.0-pxc8.0-backup-pxb8.0.32
  - version: 8.0.35
    tag: 1.17.0-pxc8.0-backup-pxb8.0.35
  - version: 8.0.35-2
    tag: 1.14.1-pxc8.0.36-backup-pxb8.0.35
  - version: 8.0.35-34.1
    tag: 8.0.35-34.1
  - version: 8.0.35-35.1
    tag: 8.0.35-35.1
  pmm:
  - version: 2.23.0
    tag: 2.23.0
  - version: 2.28.0
    tag: 2.28.0
  - version: 2.32.0
    tag: 2.32.0
  - version: 2.38.0
    tag: 2.38.0
  - version: 2.41.1
    tag: 2.41.1
  - version: 2.41.2
    tag: 2.41.2
  - version: 2.42.0
    tag: 2.42.0
  - version: 2.44.0
    tag: 2.44.0
  - version: 2.44.1-1
    tag: 2.44.1-1
  - version: 3.3.1
    tag: 3.3.1
  - version: 3.5.0
    tag: 3.5.0
  - version: 3.8.0
    tag: 3.8.0
# From the tags of https://github.com/percona/percona-helm-charts.
charts:
  - name: pxc-operator
    versions:
      [{1.10.0..1.10.1: 1.10.0}, {1.11.0..1.11.2: 1.11.0}, {1.12.0..1.12.2: 1.12.0}, {1.13.0..1.13.5: 1.13.0},
       {1.14.0..1.14.2: 1.14.0}, {1.14.3: 1.14.1}, 1.15.0, 1.15.1, 1.16.0, 1.16.1, 1.17.0, 1.18.0, 1.19.0, 1.19.1,
       1.20.0]
    image: >-
      coalesce(values.image,
        coalesce(values.operatorImageRepository, 'percona/percona-xtradb-cluster-operator') + ':' + version)
    replicas: values.replicaCount
    env:
      WATCH_NAMESPACE: "values.watchAllNamespaces ? '' : coalesce(values.watchNamespace, ns)"
      DISABLE_TELEMETRY: "chart.version.atLeast('1.12') ? coalesce(values.disableTelemetry, false) : null"
      PXCO_FEATURE_GATES: >-
        chart.version.below('1.19') ? null
        : 'XtrabackupSidecar=' + string(coalesce(values.featureGates.xtrabackupSidecar, false))
    extraEnv: "chart.version.atLeast('1.13.5') ? values.extraEnvVars : null"
