# An application that starts only once its database meets the contract.
apiVersion: v1
kind: Pod
metadata:
  name: shop
spec:
  initContainers:
    - name: database
      image: registry.example.com/belay:0.2.0
      command: [belay, probe, "env:MONGODB_URI", --wait, 5m, --ca-file, /ca/ca.crt]
      env:
        - name: MONGODB_URI
          valueFrom: {secretKeyRef: {name: shop-credentials, key: uri}}
      volumeMounts: [{name: ca, mountPath: /ca}]
  containers:
    - {name: shop, image: "registry.example.com/shop:1.0.0"}
  volumes:
    - {name: ca, configMap: {name: shop-ca}}
